// The tokens that seats have used, kept by the minute.
#pragma once

#include "rig/api/usage.h"
#include "rig/store/database.h"

namespace rig::store {

struct Spending {
  Time at;
  std::string seat, task, model;
  api::Tokens tokens;
};
void record_usage(Database& database, const Spending& spending);

// From the start of the minute that holds `since`. Every team's if `team` is empty. `budgets` is left empty.
// The cost follows the time since then, except that all time, `Time{}`, is kept summed.
api::UsageTotals usage_since(const Database& database, Time since, std::string_view team = {});

}  // namespace rig::store

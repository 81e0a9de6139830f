// What teams have decided. Decisions are never changed or removed.
#pragma once

#include "rig/api/decisions.h"
#include "rig/store/database.h"

namespace rig::store {

using api::Decision;

// Give `team`, `actor`, `at`, `text` and perhaps `row`. Returns it as stored, with its id and repository.
Decision record_decision(Database& database, Decision decision);

// Oldest first. Those of an earlier team of that name, in another repository, are not among them.
std::vector<Decision> decisions_of(const Database& database, std::string_view team);
// Every team's, oldest first.
std::vector<Decision> decisions_after(const Database& database, int64_t id, int limit = -1);

}  // namespace rig::store

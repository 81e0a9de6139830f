// Causes that have yet to reach the person. They are stored, so that they outlast the daemon.
#pragma once

#include <span>
#include <vector>

#include "rig/api/person.h"
#include "rig/queue/records.h"

namespace rig::daemon {

enum class Pile {
  put_off,  // Dialogs at which the person was typing.
  queued,   // For `notify.command`.
  lost,     // `notify.command` failed on them.
};
constexpr auto names_of(Pile) { return std::array{"put-off", "queued", "lost"}; }

bool has_untold(const store::Database& database, Pile pile);
// In the order given, without those whose row has left the inbox since.
std::vector<api::Cause> untold_in(const store::Database& database, Pile pile);
void add_untold(store::Database& database, Pile pile, std::span<const api::Cause> causes);
void clear_untold(store::Database& database, Pile pile);

}  // namespace rig::daemon

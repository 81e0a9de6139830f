// Whether the caller may do something to a seat. A person may do anything.
#pragma once

#include "rig/daemon/daemon.h"
#include "rig/guard/edges.h"

namespace rig::daemon {

bool may(const Daemon& daemon, const Call& call, guard::Deed deed, const seat::Seat& target);
// The refusal names whom the caller may turn to instead.
void require(const Daemon& daemon, const Call& call, guard::Deed deed, const seat::Seat& target);

// A seat has a say only in its own team.
seat::Team& team_meant(const Daemon& daemon, const Call& call, std::string_view name);

// For a command that only a person may give: it becomes a row that waits for them.
Task<api::Frame> ask_person(Daemon& daemon, Call& call);

}  // namespace rig::daemon

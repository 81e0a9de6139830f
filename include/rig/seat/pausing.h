// Holding a whole team's messages: because a person says so, or because its budget is used up.
#pragma once

#include "rig/seat/seat.h"

namespace rig::seat {

// Resuming also renews a budget that is used up.
Task<> set_team_paused(World& world, Team& team, bool paused, std::string actor);

// True if these tokens pause the team. Call `follow_hold` once that is committed.
bool charge_budget(store::Database& database, const Team& team, int64_t tokens);
void follow_hold(World& world, Team& team);

}  // namespace rig::seat

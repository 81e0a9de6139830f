// What a team's edges let one seat do to another, under `edge_policy: enforce`.
#pragma once

#include "rig/spec/team.h"
#include "rig/store/database.h"

namespace rig::guard {

enum class Deed { give_work, message, observe };

// By the edges alone. Seats are given by logical id.
bool edges_allow(const spec::Team& team, Deed deed, std::string_view from, std::string_view to);
// Whether one of the holder's open rows came from that seat, directly or down its chain.
bool holds_work_from(const store::Database& database, const std::string& holder, const std::string& giver);

}  // namespace rig::guard

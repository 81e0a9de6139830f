// What a team's edges imply. Seats are given by logical id.
#pragma once

#include "rig/spec/team.h"

namespace rig::spec {

// Who gets the team's goals: the root of `delegates_to` that reaches the most seats, else the first seat that
// is not a terminal. Empty if there is none.
std::string entry_seat(const Team& team);
// The seats that must have started before this one.
std::vector<std::string> launched_before(const Team& team, std::string_view seat);
// Edges that make a seat wait for itself, in order; empty for a team that can start.
std::vector<Edge> launch_cycle(const Team& team);
// The far ends of this seat's edges of one kind, in the file's order.
std::vector<std::string> edges_from(const Team& team, std::string_view seat, EdgeKind kind);
std::vector<std::string> edges_to(const Team& team, std::string_view seat, EdgeKind kind);

Team without_task_seats(Team team);

// All that a seat is told at launch: who it is, its teammates and edges, then its own instructions.
std::string briefing(const Team& team, const Seat& seat);

}  // namespace rig::spec

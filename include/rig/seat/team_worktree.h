// `rig up --worktree`: a whole team in one worktree of rig's making.
#pragma once

#include "rig/seat/lifecycle.h"

namespace rig::seat {

// Chooses the folder and the branch for a new team. It makes nothing.
Task<git::TeamWorktree> choose_worktree(World& world, const TeamRecord& record, const Environment& environment);
// Gives each seat its folder there, if the team has a worktree. Returns the seats that work elsewhere.
std::vector<std::string> move_seats_in(TeamRecord& record);

// These return what the person should know. The caller holds the team's turn.

// Makes and furnishes the team's worktree, if it has one that is not there.
Task<std::vector<std::string>> provide_worktree(World& world, Team& team, const Environment& environment,
                                                const Asker& asker);
// Once its seats have stopped. It throws, and removes nothing, unless the work is safe on a branch.
Task<std::vector<std::string>> remove_worktree(World& world, const Team& team);

struct Published {
  bool followed = false;
  std::string note;  // Where the work is, or why the branch stays behind.
};
// Brings the branch of a team that has a worktree up to date.
Task<Published> publish_work(World& world, const Team& team);
// For the end of a turn, in which a seat may have committed. Any team will do.
Task<> publish_quietly(World& world, std::shared_ptr<const Team> team);

}  // namespace rig::seat

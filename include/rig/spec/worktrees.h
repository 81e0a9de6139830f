// A seat's folder, in the person's checkout and in a worktree of rig's.
#pragma once

#include "rig/spec/team.h"

namespace rig::spec {

// Where the seat would work if it had no worktree.
fs::path folder_in_checkout(const Seat& seat);
// Gives it the same folder in the worktree. False, with no change, if it works outside that repository.
bool move_into(Seat& seat, const git::Worktree& worktree);

}  // namespace rig::spec

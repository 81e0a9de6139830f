// A seat's folder, in the person's checkout and in a worktree of rig's.
#pragma once

#include "rig/base/error.h"
#include "rig/spec/team.h"

namespace rig::spec {

// Where the seat would work if it had no worktree.
fs::path folder_in_checkout(const Seat& seat);
// Why a seat cannot start.
Error missing_folder(const fs::path& folder);
// Gives it the same folder in the worktree. False, with no change, if it works outside that repository.
bool move_into(Seat& seat, const git::Worktree& worktree);

}  // namespace rig::spec

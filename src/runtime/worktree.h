// What a seat in a worktree of rig's may change of the repository, and whose settings its agent would load.
#pragma once

#include "reach.h"

namespace rig::runtime {

// Adds the worktree, and as much of .git as a commit on a detached HEAD needs.
void reach_into_worktree(Reach& reach, Launch& launch, const spec::Seat& seat);

// The lasting parts of .git besides, for a sandbox that opens all of it by itself.
std::vector<fs::path> rest_of_git(const git::Repository& repository);

// Whether an agent's project folder, such as `.codex`, holds anything: in the worktree or in the checkout, from
// the top down to the seat's folder. If not, to trust the worktree loads nothing.
bool has_project_settings(const spec::Seat& seat, std::string_view name);

}  // namespace rig::runtime

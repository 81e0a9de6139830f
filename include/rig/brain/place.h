// Which brain a folder has, and which commit it is at.
#pragma once

#include "rig/base/home.h"
#include "rig/spec/team.h"

namespace rig::brain {

struct Place {
  fs::path repository;  // Names the brain: the main checkout, whichever worktree one is in.
  fs::path folder;      // The top of the checkout or worktree in which files are looked at.
};

// `checkout` is the top of a working tree, or a plain folder, as in TeamRecord::repository.
Place place_of(const fs::path& checkout);
// The brain of the seat's team, with the files that the seat works on.
Place place_of(const fs::path& team_checkout, const spec::Seat& seat);

// Empty if there is none. It blocks.
std::string head_commit(const Place& place);
// Likewise, as it was at that second, by git's reflog.
std::string head_commit_at(const Place& place, Time at);

}  // namespace rig::brain

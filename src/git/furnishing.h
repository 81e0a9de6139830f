// What a worktree needs besides the files that git checks out. Each function returns what the person should
// know.
#pragma once

#include "rig/git/worktrees.h"
#include "runner.h"

namespace rig::git {

// Brings each submodule in the index to its commit, from the copy in `source`, whose objects it borrows.
// `jailed` can write its files.
std::vector<std::string> furnish_submodules(const Git& jailed, const fs::path& source);

// Into a worktree that no seat has had yet. `checkout` is the person's.
std::vector<std::string> copy_ignored(const Git& checkout, const Git& jailed,
                                      std::span<const std::string> patterns, const Tools& tools);

// All that is neither in the index nor ignored.
inline void remove_new_files(const Git& jailed) { jailed.output({"clean", "-ffdq"}); }

}  // namespace rig::git

// Committing in the user's checkout on behalf of a seat, without running anything of the seat's unconfined.
#pragma once

#include "rig/base/process.h"
#include "rig/git/places.h"

namespace rig::git {

struct CommitOrder {
  fs::path folder;  // The seat's. It decides the repository.
  std::string message;
  std::vector<fs::path> paths;     // Absolute.
  std::vector<fs::path> excluded;  // Left out, even if they lie below one of the paths.
  fs::path scratch;                // A new folder that no seat can write. It is removed again.
  Environment environment;
  std::optional<Worktree> worktree;  // The seat's, if it has one. Then only that worktree's HEAD moves.
};

struct Commit {
  std::string id, branch;
  std::vector<std::string> files;
};

// Hooks and filters run in a jail, on a stand-in for .git, and only a tree and a message come out of it. It
// blocks. If it throws, the branch is where it was.
Commit commit_paths(const CommitOrder& order);

}  // namespace rig::git

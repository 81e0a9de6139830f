// Where a repository and rig's worktrees of it are, as recorded. Git runs only there, and never goes by what a
// seat can write, such as a worktree's `.git` file.
#pragma once

#include "rig/base/files.h"

namespace rig::git {

struct Repository {
  fs::path checkout;  // The top of the person's working tree.
  fs::path common;    // Its objects, refs and settings: usually `checkout/.git`.

  bool operator==(const Repository&) const = default;
  void fields(auto& f) {
    f("checkout", checkout);
    f("common", common);
  }
};

struct Worktree {
  Repository repository;
  fs::path folder;  // Its last part is unique in the repository, and so also names `git_folder`.

  fs::path git_folder() const { return repository.common / "worktrees" / folder.filename(); }

  bool operator==(const Worktree&) const = default;
  void fields(auto& f) {
    f("repository", repository);
    f("folder", folder);
  }
};

}  // namespace rig::git

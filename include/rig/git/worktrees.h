// Worktrees of rig's own. Each function blocks, and may be called again after a kill at any point.
#pragma once

#include "rig/base/process.h"
#include "rig/git/places.h"

namespace rig::git {

// What git runs with.
struct Tools {
  Environment environment;  // The person's.
  fs::path scratch;         // For temporary files, where no seat can write. It is made when it is needed.
  fs::path hidden;          // rig's state, which hooks do not see.
};

// Where work starts from, and lands.
struct Target {
  Repository repository;
  std::string branch;  // Without refs/heads/.

  void fields(auto& f) {
    f("repository", repository);
    f("branch", branch);
  }
};

// The branch that is checked out around `folder`. Throws, with the next step, if there is no repository, no
// commit yet, a detached HEAD, or a git that is too old.
Target find_target(const fs::path& folder, const Tools& tools);
// Throws if the branch has gone.
std::string tip_of(const Target& target, const Tools& tools);

// With a detached HEAD at `commit`, its submodules, and the checkout's ignored files that `copy` names.
// Whatever an unfinished try left at that place is replaced. Returns what the person should know.
std::vector<std::string> make_worktree(const Worktree& worktree, const std::string& commit,
                                       std::span<const std::string> copy, const Tools& tools);
// Makes HEAD, the index and the files those of `commit`. Only ignored files stay as they are.
void reset_worktree(const Worktree& worktree, const std::string& commit, const Tools& tools);

// Puts all that differs from `base`, committed or not, on `ref` (a whole name), with no hook or signature in
// the way. False if there is nothing to save. Throws unless it is safe.
bool save_work(const Worktree& worktree, const std::string& base, const std::string& ref, const Tools& tools);
// The folder and git's record of it, and no other worktree's. It follows no link.
void remove_worktree(const Worktree& worktree);

// `ref` is a whole name. Neither touches a branch that is checked out anywhere: they throw an Error of this
// name.
constexpr const char* checked_out_error = "checked_out";
void set_ref(const Repository& repository, const std::string& ref, const std::string& commit,
             const Tools& tools);
// Since `set_ref` last did.
bool was_moved_by_another(const Repository& repository, const std::string& ref, const Tools& tools);
void delete_ref(const Repository& repository, const std::string& ref, const Tools& tools);

}  // namespace rig::git

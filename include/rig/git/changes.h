// From a worker's files to one commit. Each function blocks.
#pragma once

#include "rig/git/worktrees.h"

namespace rig::git {

// How a worktree differs from its base, committed or not. Paths are relative to its top.
struct Survey {
  std::string tree;                     // With `files`, and without `litter` and `unreported`.
  std::vector<std::string> files;       // Changed, new or deleted, and covered by the report.
  std::vector<std::string> unreported;  // Likewise, but not covered.
  std::vector<std::string> litter;      // Logs, editors' leavings and the like, which never land.
  std::vector<std::string> unknown;     // Reported, but neither here nor in the base; or ignored.
  std::vector<std::string> conflicted;  // Of `files`, those with conflict markers that the base lacks.
  std::vector<std::string> submodules;  // Those with another commit or changed files, which cannot land.
};
// `reported` are files or folders; "." covers everything. It changes nothing in the worktree.
Survey survey(const Worktree& worktree, const std::string& base, std::span<const std::string> reported,
              const Tools& tools);

// The name of the Error for a commit that one of the repository's hooks refused. Its text has the hook's
// output.
constexpr const char* hook_refused_error = "hook_refused";

// One commit of `tree` on `base`, with the person's identity and signing. Their hooks run in a jail in `stage`,
// which is left at that commit, and may change the files or the message. No ref moves.
std::string seal(const Worktree& stage, const std::string& base, const std::string& tree,
                 const std::string& message, const Tools& tools);

struct Difference {
  std::vector<std::string> files;
  std::string fingerprint;  // The same for two pairs of commits if each file changes from and to the same.
};
// `from` and `to` are commits or trees.
Difference difference(const Repository& repository, const std::string& from, const std::string& to,
                      const Tools& tools);
// As a patch, whatever the person's diff settings and the change's attributes say.
std::string patch(const Repository& repository, const std::string& from, const std::string& to,
                  const Tools& tools);

}  // namespace rig::git

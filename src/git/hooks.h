// `git commit`, with the repository's hooks and filters, in a jail and on a stand-in for .git. Only a tree and
// a message come out of it.
#pragma once

#include "runner.h"

namespace rig::git {

struct DraftOrder {
  fs::path top;
  fs::path own, common;  // The working tree's own part of .git, and what all worktrees share.
  std::string parent;    // Its HEAD. Empty before the first commit.
  std::string message;
  Arguments pathspecs;  // With none, the index is committed as it is.
  bool may_change_files = false;
  fs::path hooks;  // Empty: where git looks by itself.
  Environment environment;
  fs::path scratch;
  fs::path hidden;   // From the hooks, apart from `top`.
  std::string hint;  // The next step if git does not commit.
};

struct Draft {
  std::string tree, message;
};

// The tree's objects are in the repository afterwards. If git itself had no complaint, the Error is named
// `hook_refused_error`.
Draft draft_commit(const Git& git, const DraftOrder& order);

}  // namespace rig::git

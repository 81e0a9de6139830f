// Which commits a command is about. These run only git commands that execute nothing of the repository's.
#pragma once

#include "rig/base/process.h"

namespace rig::git {

struct Refs {
  std::map<std::string, std::string> commits;  // By whole name: HEAD, local branches and tags.
  std::string branch;                          // Empty on a detached HEAD.
  std::string subject;                         // Of HEAD.
  std::string upstream_remote, upstream_ref;   // Of the branch.
  std::string files;                           // From `describe_files`, where they matter.
  bool push_runs_nothing = false;  // It has no pre-push hook, and its settings are where git put them.

  // The whole name that `name` means, if it is one of these.
  std::optional<std::string> find(const std::string& name) const;
};

// Both are empty outside a repository, and block.
Refs read_refs(const fs::path& folder, const Environment& environment);
// Each file of the working tree that is not ignored, with its size and time.
std::string describe_files(const fs::path& folder, const Environment& environment);

// `git push …` with each source replaced by its commit id. Nothing if it is not that simple.
std::optional<Arguments> pin_push(const Arguments& words, const Refs& refs);

}  // namespace rig::git

// What rig reads of the user's checkout. Nothing here changes it.
#pragma once

#include "rig/base/process.h"

namespace rig::git {

// The top of the working tree that holds `folder`.
std::optional<fs::path> repository_root(const fs::path& folder);

struct Status {
  std::string branch;  // Empty on a detached HEAD.
  int changed_files = 0;
};
// By the user's own git, so that their ignore rules and filters apply. Nothing if there is no repository, no
// git, or no answer in good time. It blocks.
std::optional<Status> checkout_status(const fs::path& folder, const Environment& environment);

}  // namespace rig::git

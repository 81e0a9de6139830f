// Which files git counts. These block, and execute nothing of the repository's.
#pragma once

#include <span>

#include "rig/base/process.h"
#include "rig/git/places.h"

namespace rig::git {

std::vector<std::string> files_at(const Repository& repository, const std::string& commit,
                                  const Environment& environment);

// What is in those folders and not ignored, or is tracked in the main checkout, all relative to `top`. `top` is
// any working tree of the repository in `common`, and its `.git` is not read. A nested repository is one path.
// Empty if git gives no answer in good time.
std::vector<std::string> unignored_files(const fs::path& common, const fs::path& top,
                                         std::span<const std::string> folders, const Environment& environment);

}  // namespace rig::git

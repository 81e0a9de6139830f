// Reading below a folder that someone else can write.
#pragma once

#include "rig/base/files.h"

namespace rig {

// Empty unless `relative` is a regular file that is reached from `folder` through no link. It never blocks.
Fd open_file_beneath(const fs::path& folder, const fs::path& relative);

}  // namespace rig

// What another process has open.
#pragma once

#include <vector>

#include "rig/base/files.h"

namespace rig {

// Empty if the process has ended.
std::vector<fs::path> files_open_in(int pid);

}  // namespace rig

// Reading what another process was started with.
#pragma once

#include "rig/base/process.h"

namespace rig {

// Empty if it was not set, or the process has ended or is another user's.
std::string starting_variable(int pid, std::string_view name);

}  // namespace rig

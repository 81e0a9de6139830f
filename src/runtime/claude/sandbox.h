// Claude Code's sandbox for shell commands.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// While a command runs, the sandbox puts placeholders in the working folder for files that must not be
// created. This has the seat's git ignore them, along with all that the user's git ignores.
void ignore_sandbox_placeholders(Launch& launch, const LaunchRequest& request);
// Those that it will have to create.
std::vector<fs::path> absent_placeholders(const LaunchRequest& request);

}  // namespace rig::runtime

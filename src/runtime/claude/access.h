// A seat's access and approval level, as Claude Code's flags and settings.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// Adds the flags, and gives the settings that go over `chosen`: those of the team's fragments.
std::string add_claude_access(Launch& launch, const LaunchRequest& request, JsonView chosen);

// The fragments' settings, less those that would give the seat more than its access and approval level do.
std::string within_access(Launch& launch, const spec::Seat& seat, JsonView fragments);

}  // namespace rig::runtime

// A seat's access and approval level, as Codex's flags and settings.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// Overrides one setting for this launch.
void set(Launch& launch, std::string_view key, std::string_view toml);

void add_codex_access(Launch& launch, const LaunchRequest& request);

// Whether a fragment's KEY=VALUE would give the seat more than its access and approval level do.
bool exceeds_access(const spec::Seat& seat, std::string_view setting);

// Matches the tools that a seat which cannot write must not call, but that no flag is sure to remove.
std::string forbidden_tools(const spec::Seat& seat);

}  // namespace rig::runtime

// The agents that have a sandbox. Built-in teams run on them, and each reviews the other's work.
#pragma once

#include <algorithm>
#include <array>

#include "rig/base/home.h"
#include "rig/base/process.h"

namespace rig::runtime {

constexpr std::array<std::string_view, 2> vendors{"claude-code", "codex"};

inline bool is_vendor(std::string_view runtime) { return std::ranges::count(vendors, runtime) > 0; }
// Those whose program is on the environment's PATH.
std::vector<std::string> installed_vendors(const Environment& environment, const Home& home);

}  // namespace rig::runtime

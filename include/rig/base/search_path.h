// Finding a program that will run unconfined, although PATH may lead into a folder that a seat can write.
#pragma once

#include "rig/base/process.h"

namespace rig {

// The environment's PATH, without its relative entries and those that lie in one of `suspect`.
std::string search_path_outside(const std::vector<fs::path>& suspect, const Environment& environment);
std::optional<fs::path> find_program_outside(const std::vector<fs::path>& suspect, std::string_view name,
                                             const Environment& environment);

}  // namespace rig

// Package managers' caches, which sandboxed commands keep in rig's state and not in the person's home.
#pragma once

#include "rig/base/home.h"
#include "rig/spec/team.h"

namespace rig::runtime {

// One for each access, or a seat that only reads could plant code for one that writes.
fs::path cache_folder(const Home& home, spec::Access access);
// What moves each tool's cache into that folder.
Environment cache_variables(const fs::path& cache);

}  // namespace rig::runtime

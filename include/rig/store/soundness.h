// Whether a database file may be used, found without changing it.
#pragma once

#include "rig/base/files.h"

namespace rig::store {

enum class Depth { header, whole };

// Throws if it is damaged, another program's, or a newer release's.
void check_soundness(const fs::path& file, Depth depth);

}  // namespace rig::store

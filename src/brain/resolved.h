#pragma once

#include "rig/base/files.h"

namespace rig::brain {

// With its links followed. Empty if it cannot be examined.
inline fs::path resolved(const fs::path& path) {
  std::error_code unreadable;
  return fs::weakly_canonical(path, unreadable);
}

}  // namespace rig::brain

// Telling whether an open file has changed, without reading it.
#pragma once

#include <compare>
#include <cstdint>

#include "rig/base/clock.h"

namespace rig {

struct FileStamp {
  uint64_t device = 0, inode = 0, size = 0;
  Time modified;
  Time changed;  // Unlike `modified`, no program can set it back.

  auto operator<=>(const FileStamp&) const = default;
};
FileStamp stamp_of(int fd);

}  // namespace rig

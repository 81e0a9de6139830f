#pragma once

#include "rig/base/error.h"
#include "rig/base/files.h"

namespace rig::store {

// A -wal file that is left in place would be replayed onto the copy.
inline Error damaged(const fs::path& file) {
  return Error{
      Code::unavailable, fmt::format("the database {} is damaged; rig has left it as it is", file.native()),
      "run `rig daemon stop` and move it away, with its -wal file; then put back a copy, salvage it with "
      "sqlite3's .recover, or start empty"}
      .named("database_damaged");
}

}  // namespace rig::store

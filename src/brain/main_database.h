// A connection of the brain's own to rig's database, for reading off the loop.
#pragma once

#include <optional>

#include "rig/base/home.h"
#include "rig/store/database.h"

namespace rig::brain {

class MainDatabase {
 public:
  explicit MainDatabase(const Home& home) : file_(home.database()) {}

  // The first call blocks.
  const store::Database& open() {
    if (!database_)
      database_.emplace(file_, store::Database::Mode::read).run_script("PRAGMA busy_timeout = 2000");
    return *database_;
  }

  void free_memory() {
    if (database_) database_->run_script("PRAGMA shrink_memory");
  }

 private:
  fs::path file_;
  std::optional<store::Database> database_;
};

}  // namespace rig::brain

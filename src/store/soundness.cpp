#include "rig/store/soundness.h"

#include "damage.h"
#include "rig/store/database.h"

namespace rig::store {

// Through a connection that cannot write, since closing one that can would already change the file.
void check_soundness(const fs::path& file, Depth depth) {
  const fs::path journal = file.native() + "-wal";
  // SQLite takes an empty file for a new database, and deletes its journal.
  if (fs::is_empty(file) && fs::exists(journal) && !fs::is_empty(journal)) throw damaged(file);
  const Database database{file, Database::Mode::read};
  check_compatible(database);
  if (depth == Depth::whole && database.value<std::string>("PRAGMA quick_check(1)") != "ok")
    throw damaged(file);
}

}  // namespace rig::store

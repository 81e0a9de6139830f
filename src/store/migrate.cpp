// The schema is the files in migrations/, applied in the order of their numbers. A released one never changes.
#include "rig/base/embedded.h"
#include "rig/base/error.h"
#include "rig/store/database.h"

namespace rig::embedded {
std::span<const EmbeddedFile> migrations();
}

namespace rig::store {
namespace {

constexpr int application_id = 0x52494721;  // "RIG!"

size_t schema_version(const Database& database) {
  return database.value<size_t>("PRAGMA user_version").value_or(0);
}

}  // namespace

void check_compatible(const Database& database) {
  const bool empty = database.value<int>("SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && database.value<int>("PRAGMA application_id") != application_id) {
    throw Error{Code::unavailable, fmt::format("{} is another program's database", database.file().native()),
                "move it away, or point RIG_HOME at another folder"};
  }
  if (schema_version(database) > embedded::migrations().size()) {
    throw Error{
        Code::unavailable,
        fmt::format("{} was written by a newer release of rig (schema {}; this one knows {}), and is untouched",
                    database.file().native(), schema_version(database), embedded::migrations().size()),
        "upgrade rig, or point RIG_HOME at another folder"};
  }
}

void migrate(Database& database) {
  check_compatible(database);
  const auto all = embedded::migrations();
  const auto missing = all.subspan(schema_version(database));
  if (missing.empty()) return;
  database.run("BEGIN IMMEDIATE");
  for (const EmbeddedFile& migration : missing) database.run_script(std::string{migration.text});
  database.run_script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", application_id, all.size()));
}

}  // namespace rig::store

#include "placeholders.h"

#include <algorithm>

namespace rig::ledger {
namespace {

bool is_untouched(const fs::path& path) {
  std::error_code gone;
  const fs::file_status status = fs::symlink_status(path, gone);
  // The path was recorded without links, so one that it has now leads somewhere else.
  return (fs::is_regular_file(status) || fs::is_directory(status)) && fs::is_empty(path, gone) &&
         fs::canonical(path, gone) == path;
}

// It stops at the first user, since all the seats of a checkout have the same placeholders.
bool is_in_use(const store::Database& database, const Item& placeholder) {
  store::Rows sharers = database.query(
      "SELECT owner FROM ledger WHERE owner != ? AND json_extract(record, '$.path') = json_extract(?, "
      "'$.path')",
      placeholder.owner, placeholder);
  while (sharers.next()) {
    const std::vector<Item> sessions = items_of(database, sharers.get<std::string>(0), api::ItemKind::session);
    if (std::ranges::any_of(sessions, is_running, &Item::process)) return true;
  }
  return false;
}

}  // namespace

void remove_placeholder(const store::Database& database, const Item& item) {
  if (std::error_code gone; is_untouched(item.path) && !is_in_use(database, item)) fs::remove(item.path, gone);
}

}  // namespace rig::ledger

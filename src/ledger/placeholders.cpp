#include "placeholders.h"

#include <algorithm>

namespace rig::ledger {
namespace {

bool is_in_use(const store::Database& database, const Item& placeholder) {
  const std::vector<Item> items = items_of(database, "");
  const auto runs = [&](const std::string& owner) {
    return std::ranges::any_of(items, [&](const Item& item) {
      return item.owner == owner && item.kind == api::ItemKind::session && is_running(item.process);
    });
  };
  return std::ranges::any_of(items, [&](const Item& item) {
    return item.path == placeholder.path && item.owner != placeholder.owner && runs(item.owner);
  });
}

}  // namespace

void remove_placeholder(const store::Database& database, const Item& item) {
  std::error_code gone;
  const fs::file_status status = fs::symlink_status(item.path, gone);
  const bool is_empty =
      (fs::is_regular_file(status) || fs::is_directory(status)) && fs::is_empty(item.path, gone);
  // The path was recorded without links, so one that it has now leads somewhere else.
  if (is_empty && fs::canonical(item.path, gone) == item.path && !is_in_use(database, item))
    fs::remove(item.path, gone);
}

}  // namespace rig::ledger

#include "rig/ledger/ledger.h"

#include <algorithm>

namespace rig::ledger {
namespace {

using api::ItemKind;

// By owner.
using Census = std::map<std::string, std::vector<Item>>;

Census observe(const std::map<std::string, ProcessId>& keepers) {
  Census census;
  const auto processes = all_processes();
  for (const auto& [owner, keeper] : keepers) {
    std::vector<Item>& seen = census[owner];
    if (!is_running(keeper)) continue;
    for (const ProcessInfo& process : descendants_of(keeper.pid, processes)) {
      if (process.id.pid == own_pid()) continue;
      Item item{.owner = owner,
                .kind = ItemKind::process,
                .recorded = now(),
                .name = process.name,
                .process = process.id};
      seen.push_back(item);
      item.kind = ItemKind::port;
      for (const int port : listening_ports(process.id.pid)) {
        item.name = std::to_string(port);
        seen.push_back(item);
      }
    }
  }
  return census;
}

bool same_thing(const Item& a, const Item& b) {
  return a.kind == b.kind && a.process == b.process && (a.kind != ItemKind::port || a.name == b.name);
}

struct Difference {
  std::vector<Item> added, ended;
};

// From what is recorded of the owner to what was seen.
Difference difference_of(const store::Database& database, const std::string& owner, std::vector<Item> seen) {
  Difference difference{.added = std::move(seen)};
  for (const ItemKind kind : {ItemKind::process, ItemKind::port}) {
    for (const Item& known : items_of(database, owner, kind)) {
      const bool is_seen =
          std::erase_if(difference.added, [&](const Item& item) { return same_thing(item, known); }) > 0;
      if (!is_seen && (kind == ItemKind::port || !is_running(known.process))) difference.ended.push_back(known);
    }
  }
  return difference;
}

}  // namespace

api::LedgerLine Item::line() const {
  std::string what = path;
  if (kind == ItemKind::session) what = pane.id.empty() ? name : fmt::format("{} (pane {})", name, pane.id);
  if (kind == ItemKind::process || kind == ItemKind::port) what = fmt::format("{} (pid {})", name, process.pid);
  if (kind == ItemKind::worktree) what = worktree.folder;
  if (kind == ItemKind::branch) what = fmt::format("{} in {}", name, worktree.repository.checkout.native());
  return {.owner = owner, .kind = kind, .what = std::move(what), .recorded = recorded};
}

int64_t record(store::Database& database, const Item& item) {
  database.run("INSERT INTO ledger (owner, record) VALUES (?, ?)", item.owner, item);
  return database.last_row_id();
}

void complete(store::Database& database, const Item& item) {
  database.run("UPDATE ledger SET record = ? WHERE id = ?", item, item.id);
}

std::vector<Item> items_of(const store::Database& database, std::string_view owner,
                           std::optional<ItemKind> kind) {
  std::vector<Item> items;
  auto rows =
      database.query(fmt::format("SELECT record, id, owner FROM ledger WHERE owner {} ?1 "
                                 "AND (?2 IS NULL OR json_extract(record, '$.kind') = ?2) ORDER BY owner, id",
                                 owner.empty() ? ">=" : "="),
                     owner, kind);
  while (rows.next()) {
    Item& item = items.emplace_back();
    rows.into(item, item.id, item.owner);
  }
  return items;
}

std::vector<Item> leftovers_of(const store::Database& database, std::string_view owner) {
  std::vector<Item> items = items_of(database, owner);
  const auto holds_work = [](const Item& item) {
    return item.kind == ItemKind::worktree || item.kind == ItemKind::branch;
  };
  if (std::ranges::any_of(items, holds_work)) items.clear();
  return items;
}

std::vector<std::string> owners(const store::Database& database) {
  return database.column<std::string>("SELECT DISTINCT owner FROM ledger");
}

Task<> take_census(Loop& loop, store::Store& store, std::map<std::string, ProcessId> keepers) {
  Census census = co_await loop.offload([&] { return observe(keepers); });
  std::erase_if(census, [&](const auto& each) {
    const Difference difference = difference_of(store.read(), each.first, each.second);
    return difference.added.empty() && difference.ended.empty();
  });
  if (census.empty()) co_return;
  co_await store.write([&](store::Database& database) {
    for (const auto& [owner, seen] : census) {
      const Difference difference = difference_of(database, owner, seen);
      for (const Item& item : difference.added) {
        if (is_running(item.process)) record(database, item);
      }
      for (const Item& item : difference.ended) disown(database, item);
    }
  });
}

}  // namespace rig::ledger

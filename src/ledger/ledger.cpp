#include "rig/ledger/ledger.h"

#include <algorithm>

namespace rig::ledger {
namespace {

using api::ItemKind;

std::vector<Item> observe(const std::map<std::string, ProcessId>& keepers) {
  std::vector<Item> seen;
  const auto processes = all_processes();
  for (const auto& [owner, keeper] : keepers) {
    if (!is_running(keeper)) continue;
    for (const ProcessInfo& process : descendants_of(keeper.pid, processes)) {
      if (process.id.pid == own_pid()) continue;
      seen.push_back({.owner = owner,
                      .kind = ItemKind::process,
                      .recorded = now(),
                      .name = process.name,
                      .process = process.id});
      for (const int port : listening_ports(process.id.pid)) {
        seen.push_back({.owner = owner,
                        .kind = ItemKind::port,
                        .recorded = now(),
                        .name = std::to_string(port),
                        .process = process.id});
      }
    }
  }
  return seen;
}

bool same_thing(const Item& a, const Item& b) {
  return a.kind == b.kind && a.process == b.process && (a.kind != ItemKind::port || a.name == b.name);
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

std::vector<Item> items_of(const store::Database& database, std::string_view owner) {
  std::vector<Item> items;
  auto rows = owner.empty()
                  ? database.query("SELECT record, id, owner FROM ledger ORDER BY owner, id")
                  : database.query("SELECT record, id, owner FROM ledger WHERE owner = ? ORDER BY id", owner);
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
  const std::vector<Item> seen = co_await loop.offload([&] { return observe(keepers); });
  const auto differences = [&](const store::Database& database) {
    std::vector<Item> added = seen;
    std::vector<int64_t> ended;
    for (const auto& [owner, keeper] : keepers) {
      for (const Item& known : items_of(database, owner)) {
        if (known.kind != ItemKind::process && known.kind != ItemKind::port) continue;
        const bool is_seen =
            std::erase_if(added, [&](const Item& item) { return same_thing(item, known); }) > 0;
        if (!is_seen && (known.kind == ItemKind::port || !is_running(known.process))) ended.push_back(known.id);
      }
    }
    return std::pair{added, ended};
  };
  if (const auto [added, ended] = differences(store.read()); added.empty() && ended.empty()) co_return;
  co_await store.write([&](store::Database& database) {
    const auto [added, ended] = differences(database);
    for (const Item& item : added) {
      if (is_running(item.process)) record(database, item);
    }
    for (const int64_t id : ended) database.run("DELETE FROM ledger WHERE id = ?", id);
  });
}

}  // namespace rig::ledger

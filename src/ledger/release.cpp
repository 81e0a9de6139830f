#include "rig/ledger/ledger.h"
#include "rig/store/events.h"

namespace rig::ledger {
namespace {

using api::ItemKind;

// Longer than a keeper takes to end a stubborn agent.
constexpr auto keeper_grace = 8s;
constexpr auto process_grace = 2s;

Task<bool> until_ended(Loop& loop, ProcessId process, Steady::duration limit) {
  const Fd ended = watch_process(process);
  if (!ended) co_return true;
  Signal signal{loop};
  const Loop::Guard watch = loop.when_readable(ended.get(), [&] { signal.notify(); });
  co_return co_await signal.until([&] { return !is_running(process); }, limit);
}

Task<> end_process(Loop& loop, ProcessId process, Steady::duration grace) {
  if (!send_signal(process, SignalKind::terminate)) co_return;
  send_signal(process, SignalKind::resume);
  const bool ended = co_await until_ended(loop, process, grace);
  if (ended) co_return;
  send_signal(process, SignalKind::kill);
  co_await until_ended(loop, process, process_grace);
}

Task<> end_all(Loop& loop, const std::vector<Item>& items, ItemKind kind, Steady::duration grace) {
  std::vector<Task<>> endings;
  for (const Item& item : items) {
    if (item.kind == kind) endings.push_back(end_process(loop, item.process, grace));
  }
  return loop.all(std::move(endings));
}

// What a survivor has started since the last census is the owner's too, and is recorded before it is ended.
Task<> record_offspring(store::Store& store, std::vector<Item>& items) {
  std::vector<Item> offspring;
  std::vector<ProcessInfo> processes;
  for (const Item& item : items) {
    if (item.kind != ItemKind::process || !is_running(item.process)) continue;
    if (processes.empty()) processes = all_processes();
    for (const ProcessInfo& child : descendants_of(item.process.pid, processes)) {
      if (child.id.pid == own_pid() || std::ranges::find(items, child.id, &Item::process) != items.end())
        continue;
      offspring.push_back(
          {.owner = item.owner, .kind = item.kind, .recorded = now(), .name = child.name, .process = child.id});
    }
  }
  if (offspring.empty()) co_return;
  co_await store.write([&](store::Database& database) {
    for (Item& item : offspring) item.id = record(database, item);
  });
  items.insert(items.end(), offspring.begin(), offspring.end());
}

}  // namespace

Task<std::vector<std::string>> release(Loop& loop, store::Store& store, tmux::Control& tmux,
                                       std::vector<Item> items) {
  std::vector<std::string> errors;
  if (items.empty()) co_return errors;
  const bool had_keeper = std::ranges::any_of(
      items, [](const Item& item) { return item.kind == ItemKind::session && is_running(item.process); });
  // The keeper first, since it ends its agent gently.
  co_await end_all(loop, items, ItemKind::session, keeper_grace);
  co_await record_offspring(store, items);
  co_await end_all(loop, items, ItemKind::process, process_grace);

  std::vector<const Item*> gone;
  for (const Item& item : items) {
    try {
      // A pane closes with its keeper. Asking tmux makes sure that it has, before the name is needed again.
      if (item.kind == ItemKind::session && had_keeper) co_await tmux::close_pane(tmux, item.pane);
      if (item.kind == ItemKind::folder) co_await loop.offload([&] { remove_tree(item.path); });
      if (is_running(item.process))
        throw Error{Code::unavailable, fmt::format("cannot end {}", item.line().what)};
      gone.push_back(&item);
    } catch (const Error& error) {
      errors.emplace_back(error.what());
    }
  }
  co_await store.write([&](store::Database& database) {
    std::map<std::string, size_t> counts;
    for (const Item* item : gone)
      counts[item->owner] += database.run("DELETE FROM ledger WHERE id = ?", item->id);
    for (const auto& [owner, count] : counts) {
      store::record_event(database, {.at = now(),
                                     .kind = api::EventKind::ledger_released,
                                     .team = api::team_of(owner),
                                     .subject = owner,
                                     .actor = std::string{api::rig_itself},
                                     .detail = fmt::format("{} released", count)});
    }
  });
  co_return errors;
}

}  // namespace rig::ledger

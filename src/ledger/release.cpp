#include <algorithm>

#include "placeholders.h"
#include "rig/base/process_environment.h"
#include "rig/git/worktrees.h"
#include "rig/ledger/ledger.h"
#include "rig/store/events.h"

namespace rig::ledger {
namespace {

using api::ItemKind;

// Longer than a keeper takes to end a stubborn agent.
constexpr auto keeper_grace = 8s;
constexpr auto process_grace = 2s;
constexpr int most_rounds = 5;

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

// Having lost its keeper, it has the parent that all orphans get, as this daemon has. Its variables name its
// seat.
bool is_stray_of(const Item& folder, const ProcessInfo& process, int reaper) {
  return (process.parent == 1 || process.parent == reaper) &&
         is_within(starting_variable(process.id.pid, api::mailbox_variable), folder.path);
}

// What the owner has started since the last census, and is still running.
std::vector<Item> find_unrecorded(const std::vector<Item>& items) {
  const auto processes = all_processes();
  const int reaper = own_process().parent;
  std::vector<Item> found;
  for (const Item& item : items) {
    for (const ProcessInfo& root : processes) {
      const bool is_theirs =
          item.kind == ItemKind::folder ? is_stray_of(item, root, reaper) : item.process == root.id;
      if (!is_theirs || root.id.pid == own_pid()) continue;
      std::vector<ProcessInfo> family = descendants_of(root.id.pid, processes);
      family.push_back(root);
      for (const ProcessInfo& process : family) {
        const auto is_it = [&](const Item& known) { return known.process == process.id; };
        if (process.id.pid == own_pid() || std::ranges::any_of(items, is_it) ||
            std::ranges::any_of(found, is_it))
          continue;
        found.push_back({.owner = item.owner,
                         .kind = ItemKind::process,
                         .recorded = now(),
                         .name = process.name,
                         .process = process.id});
      }
    }
  }
  return found;
}

// False if there were none. They are recorded before they are ended.
Task<bool> add_unrecorded(Loop& loop, store::Store& store, std::vector<Item>& items) {
  std::vector<Item> found = co_await loop.offload([&] { return find_unrecorded(items); });
  if (found.empty()) co_return false;
  try {
    co_await store.write([&](store::Database& database) {
      for (Item& item : found) item.id = record(database, item);
    });
  } catch (const Error&) {
    for (Item& item : found) item.id = 0;
  }
  items.insert(items.end(), found.begin(), found.end());
  co_return true;
}

// One that is checked out has become the person's, and stays.
void delete_branch(const Item& item) {
  if (!fs::exists(item.worktree.repository.common)) return;
  try {
    git::delete_ref(item.worktree.repository, item.name, {.environment = current_environment()});
  } catch (const Error& error) {
    if (error.name() != git::checked_out_error) throw;
  }
}

void forget(store::Database& database, std::span<const Item* const> gone) {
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
}

}  // namespace

Task<bool> until_ended(Loop& loop, ProcessId process, Steady::duration limit) {
  const Fd ended = watch_process(process);
  if (!ended) co_return true;
  Signal signal{loop};
  const Loop::Guard watch = loop.when_readable(ended.get(), [&] { signal.notify(); });
  co_return co_await signal.until([&] { return !is_running(process); }, limit);
}

Task<std::vector<std::string>> release(Loop& loop, store::Store& store, tmux::Control& tmux,
                                       std::vector<Item> items, Keeper keeper) {
  std::vector<std::string> errors;
  if (items.empty()) co_return errors;
  const bool had_keeper = std::ranges::any_of(
      items, [](const Item& item) { return item.kind == ItemKind::session && is_running(item.process); });
  // The keeper first, since it ends its agent gently.
  co_await end_all(loop, items, ItemKind::session, keeper_grace);
  const bool has_survivors =
      std::ranges::any_of(items, [](const Item& item) { return is_running(item.process); });
  // A process may start another as it is being ended.
  for (int round = 0; round < most_rounds && (keeper == Keeper::lost || has_survivors); ++round) {
    const bool found_more = co_await add_unrecorded(loop, store, items);
    if (round > 0 && !found_more) break;
    co_await end_all(loop, items, ItemKind::process, process_grace);
  }

  // A branch may be checked out in one of these worktrees.
  std::ranges::sort(items, {},
                    [](const Item& item) { return std::pair{item.kind == ItemKind::branch, item.id}; });
  std::vector<const Item*> gone;
  for (const Item& item : items) {
    try {
      // A pane closes with its keeper. Asking tmux makes sure that it has, before the name is needed again.
      if (item.kind == ItemKind::session && had_keeper) co_await tmux::close_pane(tmux, item.pane);
      if (item.kind == ItemKind::folder) co_await loop.offload([&] { remove_tree(item.path); });
      // Both wait for any landing in their repository, and a worktree can be huge.
      if (item.kind == ItemKind::worktree)
        co_await loop.offload([&] { git::remove_worktree(item.worktree); }, Loop::Lane::slow);
      if (item.kind == ItemKind::branch) co_await loop.offload([&] { delete_branch(item); }, Loop::Lane::slow);
      if (item.kind == ItemKind::file) remove_placeholder(store.read(), item);
      if (is_running(item.process))
        throw Error{Code::unavailable, fmt::format("cannot end {}", item.line().what)};
      gone.push_back(&item);
    } catch (const std::runtime_error& error) {
      errors.emplace_back(error.what());
    }
  }
  try {
    co_await store.write([&](store::Database& database) {
      // A census that ran meanwhile may have recorded what has just been ended.
      const std::vector<Item> recorded = items_of(database, items.front().owner);
      std::vector<const Item*> all = gone;
      for (const Item& item : recorded) {
        const bool is_process = item.kind == ItemKind::process || item.kind == ItemKind::port;
        if (is_process && !is_running(item.process)) all.push_back(&item);
      }
      forget(database, all);
    });
  } catch (const Error& error) {
    errors.emplace_back(error.what());
  }
  co_return errors;
}

}  // namespace rig::ledger

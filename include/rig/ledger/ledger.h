// Everything that a seat brings about, recorded before it is made where rig makes it. Only what is recorded is
// ever removed: processes by pid and start time, panes by id and pid, paths without following links.
#pragma once

#include "rig/api/ledger.h"
#include "rig/git/places.h"
#include "rig/store/store.h"
#include "rig/tmux/panes.h"

namespace rig::ledger {

struct Item {
  int64_t id = 0;
  std::string owner;
  api::ItemKind kind = api::ItemKind::folder;
  Time recorded;
  std::string name;  // Of a session or a process, a port's number, or a branch's whole ref.
  fs::path path;
  ProcessId process;  // A session's keeper, a process, or who listens on a port.
  tmux::Pane pane;
  git::Worktree worktree;  // For a branch, only its repository.

  api::LedgerLine line() const;
  void fields(auto& f) {
    f("kind", kind);
    f("recorded", recorded);
    f("name", name);
    f("path", path);
    f("process", process);
    f("pane", pane);
    f("worktree", worktree);
  }
};

int64_t record(store::Database& database, const Item& item);
// Fills in what was not known before the thing was made.
void complete(store::Database& database, const Item& item);
// It is no longer rig's to remove.
inline void disown(store::Database& database, const Item& item) {
  database.run("DELETE FROM ledger WHERE id = ?", item.id);
}
// Everyone's if `owner` is empty, and of every kind if none is given.
std::vector<Item> items_of(const store::Database& database, std::string_view owner,
                           std::optional<api::ItemKind> kind = {});
// What anyone may release once the owner has ended. A worktree or a branch may hold unsaved work, so the
// owner of one releases all of its items itself.
std::vector<Item> leftovers_of(const store::Database& database, std::string_view owner);
std::vector<std::string> owners(const store::Database& database);

// Brings the owners' processes and ports up to date with what descends from their keepers. A keeper ends all of
// those by itself; this record is for when the keeper is killed. It writes only if something changed.
Task<> take_census(Loop& loop, store::Store& store, std::map<std::string, ProcessId> keepers);

// Whether it ended in time.
Task<bool> until_ended(Loop& loop, ProcessId process, Steady::duration limit);

// A keeper that was `lost` may have been killed, and left processes that no census has seen.
enum class Keeper { present, lost };

// Ends or removes each item, and forgets those that are gone. Returns what went wrong with the others.
// It does its work even when the database cannot be written.
Task<std::vector<std::string>> release(Loop& loop, store::Store& store, tmux::Control& tmux,
                                       std::vector<Item> items, Keeper keeper = Keeper::lost);

}  // namespace rig::ledger

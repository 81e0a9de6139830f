// The daemon's database. Reads never wait, and see only what is on disk. Writes that arrive together share one
// commit, whose fsync runs off the loop, and each returns only once it is durable.
#pragma once

#include "rig/base/loop.h"
#include "rig/store/outcomes.h"

namespace rig::store {

class Store {
 public:
  Store(Loop& loop, const fs::path& file);

  const Database& read() const { return *reader_; }

  // For a read whose cost follows the open rows or a stretch of the history. It runs `look(const Database&)` on
  // another thread, so `look` must touch nothing that the loop may change.
  template <class Look>
  Task<std::invoke_result_t<Look, const Database&>> read_aside(Look look) {
    const Loop::Guard turn = co_await reading_aside_.take();
    co_return co_await loop_->offload([&] {
      const Rows snapshot = aside_->snapshot();
      return look(std::as_const(*aside_));
    });
  }

  // Runs `change(Database&)` on the loop, atomically: if it throws, none of it happens.
  template <class Change>
  Task<std::invoke_result_t<Change, Database&>> write(Change change) {
    using Value = std::invoke_result_t<Change, Database&>;
    task_detail::Result<Value> result;
    const std::function<void(Database&)> apply = [&](Database& database) {
      if constexpr (std::is_void_v<Value>) {
        change(database);
      } else {
        result.return_value(change(database));
      }
    };
    co_await commit(apply);
    co_return result.take();
  }

  // Notified after every commit.
  Signal& committed() { return committed_; }

 private:
  struct Group;
  Task<> commit(const std::function<void(Database&)>& change);
  Task<std::shared_ptr<Group>> join_group();
  Task<> finish_group(std::shared_ptr<Group> group);

  Loop* loop_;
  std::unique_ptr<Database> writer_, reader_, aside_;
  Turns reading_aside_;
  std::shared_ptr<Group> open_;
  bool committing_ = false;
  Signal committed_;
};

// Drops a slice of the events, finished messages and outcomes that are older. True if there may be more.
bool prune_history(Database& database, Time history_before, Time outcomes_before);

}  // namespace rig::store

#include "rig/store/store.h"

#include "rig/base/error.h"
#include "rig/store/soundness.h"

namespace rig::store {
namespace {

constexpr auto lock_patience = 5s;
constexpr auto lock_retry = 10ms;
// Reading a larger file from end to end would slow the daemon's start. Its damage shows when a query meets it.
constexpr uintmax_t largest_checked = 8 * mebibyte;

// In KiB. The system caches the file too, and a reader's cache is dropped at every commit.
constexpr int writer_cache = 1024;
constexpr int reader_cache = 512;

std::unique_ptr<Database> open_reader(const fs::path& file) {
  auto reader = std::make_unique<Database>(file, Database::Mode::read);
  reader->run_script(fmt::format(
      "PRAGMA busy_timeout = 100; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -{}", reader_cache));
  return reader;
}

}  // namespace

struct Store::Group {
  bool over = false;
  std::exception_ptr failure;
};

Store::Store(Loop& loop, const fs::path& file) : loop_(&loop), reading_aside_(loop), committed_(loop) {
  if (fs::exists(file)) {
    check_soundness(file, fs::file_size(file) <= largest_checked ? Depth::whole : Depth::header);
  } else {
    open_for_appending(file);  // SQLite would let everyone read it.
  }
  writer_ = std::make_unique<Database>(file, Database::Mode::write);
  writer_->run_script(
      "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
      "PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY");
  migrate(*writer_);
  writer_->run_script(fmt::format("PRAGMA busy_timeout = 0; PRAGMA cache_size = -{}", writer_cache));
  reader_ = open_reader(file);
  aside_ = open_reader(file);
}

Task<std::shared_ptr<Store::Group>> Store::join_group() {
  const auto deadline = Steady::now() + lock_patience;
  while (true) {
    while (committing_) co_await committed_.wait();
    if (open_) co_return open_;
    try {
      writer_->run("BEGIN IMMEDIATE");
      open_ = std::make_shared<Group>();
      loop_->post([this, group = open_] { loop_->spawn(finish_group(group)); });
      co_return open_;
    } catch (const Error& error) {
      if (error.name() != locked_error || Steady::now() > deadline) throw;
    }
    co_await loop_->sleep(lock_retry);
  }
}

Task<> Store::commit(const std::function<void(Database&)>& change) {
  const auto group = co_await join_group();
  writer_->run("SAVEPOINT change");
  try {
    change(*writer_);
    writer_->run("RELEASE change");
  } catch (...) {
    if (writer_->in_transaction()) {
      writer_->run_script("ROLLBACK TO change; RELEASE change");
    } else {
      // On a full or failing disk SQLite drops the whole transaction, with the group's other changes.
      group->failure = std::current_exception();
      open_ = nullptr;
    }
    throw;
  }
  while (!group->over) co_await committed_.wait();
  if (group->failure) std::rethrow_exception(group->failure);
}

Task<> Store::finish_group(std::shared_ptr<Group> group) {
  if (!group->failure) {
    open_ = nullptr;
    committing_ = true;
    try {
      co_await loop_->offload([this] { writer_->run("COMMIT"); }, Loop::Lane::commits);
    } catch (...) {
      group->failure = std::current_exception();
    }
    committing_ = false;
  }
  group->over = true;
  committed_.notify();
  if (!open_ && writer_->in_transaction()) writer_->run("ROLLBACK");
}

bool prune_history(Database& database, Time history_before, Time outcomes_before) {
  // Rows are stored in the order of their times, so only each table's oldest need be looked at.
  int dropped = database.run(
      "DELETE FROM events WHERE id IN (SELECT id FROM events ORDER BY id LIMIT 1000) AND at < ? "
      "AND id < (SELECT max(id) FROM events)",
      history_before);
  dropped += database.run(
      "DELETE FROM messages WHERE sequence IN (SELECT sequence FROM messages "
      "WHERE state IN ('settled', 'withdrawn') ORDER BY sequence LIMIT 1000) AND changed < ?",
      history_before);
  dropped += database.run(
      "DELETE FROM outcomes WHERE rowid IN (SELECT rowid FROM outcomes ORDER BY rowid LIMIT 1000) AND at < ?",
      outcomes_before);
  dropped += database.run("DELETE FROM snapshots WHERE team NOT IN (SELECT name FROM teams) AND at < ?",
                          history_before);
  return dropped > 0;
}

}  // namespace rig::store

#include <algorithm>
#include <map>

#include "rig/api/events.h"
#include "rig/base/text.h"
#include "rig/runtime/digest.h"
#include "rig/runtime/runtime.h"
#include "sources.h"

namespace rig::brain {
namespace {

// A longer line holds an image or the like, and is passed over.
constexpr size_t longest_line = 64 * mebibyte;
// Of each end of a tool's output. What lies between is mostly files and logs, which are better read in place.
constexpr size_t tool_output_kept = 8 * kibibyte;
constexpr size_t witness_size = kibibyte;
// An agent may write a conversation's last lines after it has moved on to the next.
constexpr auto time_to_settle = 1min;

constexpr int conversations_per_slice = 200;
constexpr std::string_view watch_mark = "conversations";

// How far the log of conversations has been followed. Those that have ended are dropped from it for good, so
// that a long past costs nothing, not even when the daemon starts.
struct Watch {
  int64_t logged = 0;
  std::string last;                     // The conversation of that line of the log.
  std::map<std::string, int64_t> open;  // By id: its newest line.

  bool operator==(const Watch&) const = default;
  void fields(auto& f) {
    f("logged", logged);
    f("last", last);
    f("open", open);
  }
};

struct Conversation {
  std::string id;
  Scope scope;
  std::string task, runtime;
  fs::path config;
};

enum class Progress { more_to_read, may_grow, at_rest };

struct Position {
  fs::path file;
  uint64_t offset = 0;
  std::string witness;  // Tells whether what was read is still there.
  uint64_t size = 0;    // With `modified`: the file when it was last read to its end.
  int64_t modified = 0;

  void fields(auto& f) {
    f("file", file);
    f("offset", offset);
    f("witness", witness);
    f("size", size);
    f("modified", modified);
  }
};

std::string witness_of(int fd, uint64_t offset) {
  const size_t size = std::min<uint64_t>(offset, witness_size);
  return runtime::sha256(read_range(fd, 0, size) + read_range(fd, offset - size, size));
}

// Whole lines, of about `wanted` bytes together. Empty if only an unfinished line is left.
std::string lines_from(int fd, uint64_t offset, uint64_t file_size, size_t wanted) {
  for (;; wanted *= 2) {
    std::string text = read_range(fd, offset, std::min<uint64_t>(wanted, file_size - offset));
    const size_t end = text.rfind('\n') + 1;
    if (end > 0 || text.size() < wanted) return text.erase(end);
    if (wanted >= longest_line) return text;
  }
}

// An envelope's last line is the same advice in every message.
std::string without_advice(std::string_view prompt) {
  std::string kept;
  for (const std::string_view line : lines_of(prompt)) {
    if (!line.starts_with("[rig] ")) kept.append(line) += '\n';
  }
  return kept;
}

std::string worth_keeping(runtime::Utterance said) {
  if (said.speaker == runtime::Speaker::user) return without_advice(said.text);
  if (said.speaker == runtime::Speaker::agent) return std::move(said.text);
  // Or each search would find the ones before it.
  if (contains(said.text, "rig search ") || contains(said.text, "rig_search:") ||
      contains(said.text, "\"hitId\""))
    return "";
  if (said.text.size() > 2 * tool_output_kept)
    said.text.replace(tool_output_kept, said.text.size() - (2 * tool_output_kept), "\n…\n");
  return valid_utf8(said.text);
}

// True if that was all of the log.
bool follow_log(Watch& watch, const Database& database) {
  // A database that was put back from a copy has another log.
  if (database.value<std::string>("SELECT conversation FROM conversation_log WHERE id = ?", watch.logged) !=
      watch.last)
    watch = {};
  auto rows =
      database.query("SELECT id, conversation FROM conversation_log WHERE id > ? ORDER BY id", watch.logged);
  for (int count = 0; count < conversations_per_slice; ++count) {
    if (!rows.next()) return true;
    rows.into(watch.logged, watch.last);
    watch.open[watch.last] = watch.logged;
  }
  return false;
}

Conversation conversation_at(const Database& database, int64_t line) {
  Conversation taken;
  auto row = database.query(
      "SELECT conversation, seat, repository, coalesce(source, ''), task, runtime, config "
      "FROM conversation_log AS log LEFT JOIN queue ON queue.id = task WHERE log.id = ?",
      line);
  if (row.next()) {
    row.into(taken.id, taken.scope.seat, taken.scope.repository, taken.scope.giver, taken.task, taken.runtime,
             taken.config);
  }
  taken.scope.team = api::team_of(taken.scope.seat);
  return taken;
}

bool is_its_seats(const Database& database, const Conversation& conversation) {
  return database.value<std::string>(
             "SELECT json_extract(record, '$.conversation.id') FROM seats WHERE address = ?",
             conversation.scope.seat) == conversation.id;
}

Progress read_one(Index& index, const Conversation& conversation, const Home& home, size_t& budget) {
  const std::string& id = conversation.id;
  const std::string document = "conversation/" + id;
  auto position = index.mark<Position>(document);
  std::shared_ptr<const runtime::Runtime> agent;
  std::error_code absent;
  Fd file;
  uint64_t size = 0;
  int64_t modified = 0;
  Progress at_end = Progress::may_grow;
  try {
    if (!fs::is_regular_file(position.file, absent)) {
      // What was read of a file that the agent has since deleted stays.
      const auto found =
          runtime::find_runtime(conversation.runtime, home)->find_transcript(conversation.config, id);
      if (!found) return Progress::at_rest;
      position.file = *found;
    }
    const auto written = fs::last_write_time(position.file);
    modified = written.time_since_epoch().count();
    size = fs::file_size(position.file);
    if (fs::file_time_type::clock::now() - written > time_to_settle) at_end = Progress::at_rest;
    if (size == position.size && modified == position.modified) return at_end;
    agent = runtime::find_runtime(conversation.runtime, home);
    file = open_for_reading(position.file);
  } catch (const std::runtime_error&) {
    // One unreadable file, or a runtime that is gone, must not stop every search.
    return fs::is_regular_file(position.file, absent) ? Progress::may_grow : Progress::at_rest;
  }

  if (position.offset > size || position.witness != witness_of(file.get(), position.offset)) {
    index.remove(document);
    position.offset = 0;
  }
  const bool reaches_end = size - position.offset <= slice_size;
  const std::string text = lines_from(file.get(), position.offset, size, slice_size);
  Scope scope = conversation.scope;
  api::Origin origin{.team = scope.team, .who = scope.seat, .conversation = id};
  if (!conversation.task.empty()) origin.row = conversation.task;
  for (const std::string_view line : lines_of(text)) {
    for (runtime::Utterance& said : agent->read_transcript_line(line)) {
      scope.from_tool = said.speaker == runtime::Speaker::tool;
      origin.speaker = name_of(said.speaker);
      origin.at = said.at;
      file_away(index, scope, origin, document, worth_keeping(std::move(said)));
    }
  }
  budget -= std::min(budget, text.size());
  position.offset += text.size();
  position.witness = witness_of(file.get(), position.offset);
  const bool finished = reaches_end || text.empty();
  position.size = size;
  position.modified = finished ? modified : 0;
  index.set_mark(document, position);
  return finished ? at_end : Progress::more_to_read;
}

// True if all that they hold has been read.
bool read_open(Index& index, const Database& database, const Home& home, Watch& watch) {
  size_t budget = slice_size;
  for (auto each = watch.open.begin(); each != watch.open.end();) {
    if (budget == 0) return false;
    const Conversation conversation = conversation_at(database, each->second);
    const Progress progress = read_one(index, conversation, home, budget);
    if (progress == Progress::more_to_read) return false;
    const bool has_ended = progress == Progress::at_rest && !is_its_seats(database, conversation);
    each = has_ended ? watch.open.erase(each) : std::next(each);
  }
  return true;
}

}  // namespace

bool read_transcripts(Index& index, const Database& database, const Home& home) {
  const auto before = index.mark<Watch>(watch_mark);
  Watch watch = before;
  const bool has_whole_log = follow_log(watch, database);
  const bool has_all_text = read_open(index, database, home, watch);
  if (watch != before) index.set_mark(watch_mark, watch);
  return has_whole_log && has_all_text;
}

}  // namespace rig::brain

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

}  // namespace

void Transcripts::follow_log(const store::Database& database) {
  auto rows = database.query(
      "SELECT log.id, conversation, seat, repository, coalesce(source, ''), task, runtime, config "
      "FROM conversation_log AS log LEFT JOIN queue ON queue.id = task WHERE log.id > ? ORDER BY log.id",
      logged_);
  while (rows.next()) {
    std::string id;
    Conversation taken;
    rows.into(logged_, id, taken.scope.seat, taken.scope.repository, taken.scope.giver, taken.task,
              taken.runtime, taken.config);
    taken.scope.team = api::team_of(taken.scope.seat);
    newest_of_seat_[taken.scope.seat] = id;
    watched_[id] = std::move(taken);
  }
}

Transcripts::Progress Transcripts::read_one(Index& index, const std::string& id,
                                            const Conversation& conversation, size_t& budget) const {
  const std::string document = "conversation/" + id;
  auto position = index.mark<Position>(document);
  std::shared_ptr<const runtime::Runtime> agent;
  std::error_code absent;
  Fd file;
  uint64_t size = 0;
  int64_t modified = 0;
  try {
    if (!fs::is_regular_file(position.file, absent)) {
      // What was read of a file that the agent has since deleted stays.
      const auto found =
          runtime::find_runtime(conversation.runtime, home_)->find_transcript(conversation.config, id);
      if (!found) return Progress::at_rest;
      position.file = *found;
    }
    const auto written = fs::last_write_time(position.file);
    modified = written.time_since_epoch().count();
    size = fs::file_size(position.file);
    if (size == position.size && modified == position.modified)
      return fs::file_time_type::clock::now() - written > time_to_settle ? Progress::at_rest
                                                                         : Progress::may_grow;
    agent = runtime::find_runtime(conversation.runtime, home_);
    file = open_for_reading(position.file);
  } catch (const std::runtime_error&) {
    return Progress::at_rest;  // One unreadable file, or a runtime that is gone, must not stop every search.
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
  return finished ? Progress::may_grow : Progress::more_to_read;
}

bool Transcripts::read(Index& index, const store::Database& database) {
  follow_log(database);
  size_t budget = slice_size;
  for (auto each = watched_.begin(); each != watched_.end();) {
    const auto& [id, conversation] = *each;
    const Progress progress = budget == 0 ? Progress::more_to_read : read_one(index, id, conversation, budget);
    if (progress == Progress::more_to_read) return false;
    const std::string& seat = conversation.scope.seat;
    const bool is_open =
        newest_of_seat_[seat] == id && database.value<int>("SELECT 1 FROM seats WHERE address = ?", seat);
    each = progress == Progress::at_rest && !is_open ? watched_.erase(each) : std::next(each);
  }
  return true;
}

}  // namespace rig::brain

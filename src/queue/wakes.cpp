#include "rig/queue/wakes.h"

#include "rig/base/text.h"

namespace rig::queue {
namespace {

std::string labelled(std::string_view label, std::string_view text) {
  const std::string line = one_line(text);
  return line.empty() ? "" : fmt::format(" {}: {}", label, line);
}

std::string pointer(const Record& record, std::string_view news, std::string_view command) {
  return fmt::format("Queue: {0} from {1} {2}. Run `rig queue {3} {0}`.{4}", record.id, record.source, news,
                     command, labelled("Summary", record.summary));
}

}  // namespace

std::string new_row_wake(const Record& record) {
  return pointer(record, "is for you", "claim") + labelled("Note", record.handoff_note.value_or(""));
}

std::string reminder_wake(const Record& record) {
  return pointer(
      record,
      fmt::format("is still blocked on {}, and this is its reminder", one_line(record.blocked_on.value_or(""))),
      "show");
}

std::string owner_wake(const Record& record, RowState from, const Step& step, std::string_view actor) {
  if (step.verb == Verb::resolve) {
    return pointer(record, fmt::format("was resolved by {}, so carry on", actor), "show") +
           labelled("Decision", step.note);
  }
  if (record.state == RowState::pending) {
    const char* news = step.verb == Verb::unblock    ? "is no longer blocked"
                       : step.verb == Verb::fallback ? "is now yours"
                                                     : "is pending again";
    return pointer(record, news, "claim") + labelled("Note", step.note);
  }
  // An owner in the middle of the work must hear that it has been taken away. Rig's own rows just lapse.
  const bool was_held = from == RowState::in_progress || (from == RowState::blocked && !is_open(record.state));
  if (was_held && actor != api::rig_itself) {
    return pointer(record, fmt::format("was set to {} by {}, so stop work on it", name_of(record.state), actor),
                   "show --full") +
           labelled("Note", step.note);
  }
  return "";
}

std::string moved_away_notice(const Record& record, std::string_view actor) {
  return fmt::format("Queue: {} gave {} to {}, so stop work on it.", actor, record.id, record.destination);
}

std::string source_wake(const Record& record, const Step& step, std::string_view actor) {
  const bool is_answer = record.destination == api::human && !step.note.empty() && !step.successor;
  if (record.state != RowState::failed && record.state != RowState::denied && !is_answer) return "";
  return fmt::format("Queue: your row {0} was closed as {1} by {2}. Run `rig queue show --full {0}`.{3}{4}",
                     record.id, name_of(record.state), actor, labelled("Summary", record.summary),
                     labelled("Note", step.note));
}

std::string ending_of(const Record& record, const Step& step, std::string_view actor) {
  const std::string ending = step.successor
                                 ? fmt::format("{} handed {} back as {}", actor, record.id, *step.successor)
                                 : fmt::format("{} closed {} as {}", actor, record.id, name_of(record.state));
  return step.note.empty() ? ending : fmt::format("{}: {}", ending, step.note);
}

}  // namespace rig::queue

// What rig says to a seat around a handover, and what it makes of the old conversation.
#pragma once

#include <span>

#include "rig/api/decisions.h"
#include "rig/api/queue_row.h"
#include "rig/runtime/runtime.h"

namespace rig::seat {

// What a seat must know, whatever has become of its conversation.
struct Standing {
  std::string address;
  std::vector<std::string> teammates;
  std::vector<api::Decision> decisions;
  std::vector<api::Row> own_rows;
  std::vector<api::Row> given_rows;  // Open ones, tasks among them, that it has given to others.
  std::string task;
  std::string checkpoint;

  bool has_work() const {
    return !decisions.empty() || !own_rows.empty() || !given_rows.empty() || !task.empty();
  }
};

struct Legacy {
  std::string note;
  bool note_is_older = false;  // The last conversation wrote none, so this is from one before it.
  bool unfinished = false;
  std::vector<runtime::Utterance> said;
};

// An agent with no transcript has to give its note to a command.
std::string note_request(bool has_transcript);
// Each is at most `limit` bytes.
std::string briefing_for_successor(const Standing& standing, const Legacy& legacy, size_t limit);
std::string reminder_after_loss(const Standing& standing, size_t limit);

// The end of a conversation. Tool calls and their output are there, but with no text. Empty if it cannot be
// found. It blocks.
std::vector<runtime::Utterance> last_words_of(const runtime::Runtime& runtime, const fs::path& config,
                                              std::string_view conversation);
// Takes off the last prompts, to which no model responded. Returns the ids of their messages.
std::vector<std::string> take_unanswered(std::vector<runtime::Utterance>& said);
// What the agent said after it was given that message.
std::string answer_to(std::string_view message, std::span<const runtime::Utterance> said);

}  // namespace rig::seat

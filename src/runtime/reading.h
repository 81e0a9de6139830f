// What the readers of all agents' screens share.
#pragma once

#include <array>

#include "grid.h"
#include "rig/base/text.h"
#include "rig/runtime/runtime.h"

namespace rig::runtime {

// Where an input box is: rows [first, end), with text from `column` on.
struct BoxArea {
  int first = 0, end = 0;
  int column = 0;
};

struct BoxContent {
  std::string typed;  // Without the agent's own dim hints.
  bool has_hint = false;
  bool empty = false;  // Nothing is typed, not even a blank line, and the cursor is at the start.
};
BoxContent read_box(const Grid& grid, const Screen& screen, BoxArea area);

struct LimitCause {
  std::string_view reason;
  Limit kind = Limit::other;
};
constexpr LimitCause at_usage_limit{"it has reached a usage limit", Limit::usage};
constexpr LimitCause context_is_full{"its context is full", Limit::context};
constexpr LimitCause out_of_credit{"its account is out of credit"};
constexpr LimitCause without_login{"it is logged out"};

// What was found around a box that has the focus.
struct AroundBox {
  std::string activity;  // What shows that a turn is running.
  std::optional<LimitCause> limit;
  bool turn_cut = false;
  std::string notice;  // In which the agent names that limit.
};
Reading box_reading(const BoxContent& content, BoxArea area, const AroundBox& around);

// It would take a message and then lose it.
Reading logged_out(Reading reading);
// Such a menu takes the submit key.
Reading with_completion_menu(Reading reading);

// A screen that gets no typing.
Reading boxless_reading(api::SeatState state, std::string reason, std::string evidence);
// With no reason, it is just some dialog.
Reading dialog_reading(std::optional<std::string_view> reason, std::string evidence);
// Whatever is submitted there runs as a command.
Reading shell_mode_reading();
// For a screen that matched nothing: `starting` while it is blank, else `unknown`.
Reading unrecognised(const Grid& grid, const Screen& screen);

// Words only ever choose among states that get no typing, or improve a reason. Safety never rests on them.
template <class Meaning>
struct Phrase {
  std::string_view words;  // In lower case.
  Meaning meaning;
};
using DialogPhrase = Phrase<std::string_view>;
using LimitPhrase = Phrase<LimitCause>;

// Of the first phrase that the text holds.
template <class Meaning, size_t count>
std::optional<Meaning> meaning_of(std::string_view text, const std::array<Phrase<Meaning>, count>& phrases) {
  const std::string lower = lowercase(text);
  for (const auto& [words, meaning] : phrases) {
    if (contains(lower, words)) return meaning;
  }
  return std::nullopt;
}
bool mentions(std::string_view text, std::initializer_list<std::string_view> lowercase_phrases);
// Whether the bottom of the screen names the keys that leave or confirm a dialog.
bool shows_dialog_keys(const Grid& grid);
// Whether an error message is about the network or the server, so that the same request may work later.
bool is_passing_error(std::string_view message);
// Whether the text starts with one of the Braille patterns that spinners are made of.
bool starts_with_spinner(std::string_view text);

// Whether the box shows the pasted text, or a tail of it that reaches back over the closing id.
bool shows_paste(const Reading& reading, std::string_view pasted);
// Whether the box is exactly `before`, a serial number and `after`, however that is wrapped.
bool shows_placeholder(const Reading& reading, std::string_view before, std::string_view after);

}  // namespace rig::runtime

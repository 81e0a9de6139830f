#include "reading.h"

#include <algorithm>

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::SeatState;

// Wrapping, tab stops and the width of unusual characters leave ASCII letters and digits alone.
std::string letters_and_digits(std::string_view text) {
  // Some agents compose accents, which takes letters out of ASCII.
  std::string kept = composed(text);
  std::erase_if(kept, [](char c) { return (c < '0' || c > '9') && ((c | ' ') < 'a' || (c | ' ') > 'z'); });
  return kept;
}

std::string without_spaces(std::string_view text) {
  std::string kept{text};
  std::erase_if(kept, [](char c) { return c == ' ' || c == '\n'; });
  return kept;
}

}  // namespace

BoxContent read_box(const Grid& grid, const Screen& screen, BoxArea area) {
  BoxContent content;
  bool blank_line = false;
  for (int y = area.first; y < area.end; ++y) {
    const Row& row = grid[y];
    if (y > area.first) content.typed += '\n';
    blank_line |= y > area.first && row.blank();
    // A cursor that the agent draws itself shows a hint's first character in reverse, and not dim.
    size_t under_cursor = 0;
    for (size_t at = row.offset_of(area.column); at < row.text.size(); ++at) {
      const Style style = row.styles[at];
      if (style.dim) {
        content.has_hint = true;
        content.typed.resize(content.typed.size() - std::exchange(under_cursor, 0));
        continue;
      }
      content.typed += row.text[at];
      if (style.reverse || (under_cursor > 0 && row.text[at] == ' ')) {
        ++under_cursor;
      } else {
        under_cursor = 0;
      }
    }
  }
  content.empty = trim(content.typed).empty() && !blank_line && screen.cursor_y == area.first &&
                  screen.cursor_x == area.column;
  return content;
}

Reading box_reading(const BoxContent& content, BoxArea area, const AroundBox& around) {
  Reading reading{.state = SeatState::idle,
                  .box = content.empty ? Box::empty : Box::text,
                  .box_text = content.empty ? "" : content.typed,
                  .busy = !around.activity.empty(),
                  .can_type = content.empty,
                  .can_submit = !content.empty,
                  .reason = "it is waiting for a message"};
  reading.evidence.push_back(fmt::format("the cursor is in the input box on row {}, which {}", area.first + 1,
                                         content.empty ? "is empty" : "holds text"));
  if (reading.busy) {
    reading.state = SeatState::working;
    reading.reason = "it is working";
    reading.evidence.push_back(around.activity);
  }
  if (!content.empty) {
    reading.state = SeatState::draft;
    reading.reason = "there is unsent text in its input box";
  }
  // Once another turn runs, what ended the last one is history.
  if (reading.busy) return reading;
  if (around.limit) {
    reading.state = SeatState::limited;
    reading.reason = around.limit->reason;
    reading.limit = around.limit->kind;
    reading.limit_notice = around.notice;
    reading.evidence.emplace_back("its latest notice names a limit");
  } else if (around.turn_cut) {
    reading.turn_cut = true;
    reading.evidence.emplace_back("its latest notice is a network or server error");
  }
  return reading;
}

Reading logged_out(Reading reading) {
  reading.state = SeatState::limited;
  reading.limit = Limit::other;
  reading.reason = "it is logged out: run /login in its pane";
  reading.evidence.emplace_back("the footer shows that it has no account");
  reading.can_type = false;
  return reading;
}

Reading with_completion_menu(Reading reading) {
  reading.state = SeatState::dialog;
  reading.reason = "a completion menu is open for the text in its input box";
  reading.evidence.emplace_back("a menu is drawn next to the box");
  reading.can_submit = false;
  return reading;
}

Reading boxless_reading(SeatState state, std::string reason, std::string evidence) {
  return {.state = state, .reason = std::move(reason), .evidence = {std::move(evidence)}};
}

Reading dialog_reading(std::optional<std::string_view> reason, std::string evidence) {
  return boxless_reading(SeatState::dialog, std::string{reason.value_or("it shows a dialog")},
                         std::move(evidence));
}

Reading shell_mode_reading() {
  return boxless_reading(SeatState::draft, "its input box is in shell mode", "the box starts with `!`");
}

Reading unrecognised(const Grid& grid, const Screen& screen) {
  if (grid.filled_row_from(grid.size()) < 0) {
    return boxless_reading(SeatState::starting, "it is starting", "the screen is blank");
  }
  return boxless_reading(SeatState::unknown, "rig does not recognise its screen",
                         fmt::format("the cursor ({}, {}) is in neither an input box nor a known dialog",
                                     screen.cursor_x, screen.cursor_y));
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> lowercase_phrases) {
  const std::string lower = lowercase(text);
  return std::ranges::any_of(lowercase_phrases, [&](std::string_view p) { return contains(lower, p); });
}

bool shows_dialog_keys(const Grid& grid) {
  constexpr int hint_rows = 3;
  const int end = grid.filled_row_from(grid.size()) + 1;
  return mentions(
      grid.words(end - hint_rows, end),
      {"esc to cancel",   "esc to close",    "esc to go back",   "esc to exit",       "esc to clear",
       "esc back",        "esc close",       "esc dismiss",      "esc exit",          "q close",
       "q exit",          "↵ rewind",        "enter to confirm", "enter to continue", "enter to select",
       "enter to submit", "enter to return", "enter select",     "enter continue",    "esc confirm"});
}

bool is_passing_error(std::string_view message) {
  return mentions(message, {"overloaded", "at capacity", "high demand", "server error", "error: 5", "error (5",
                            "status 5", "status: 5", "(429)", "429 too many", "connection", "unable to connect",
                            "timed out", "disconnected", "network", "error sending request", "fetch failed"});
}

bool starts_with_spinner(std::string_view text) {
  return !text.empty() && (take_code_point(text) & ~char32_t{0xFF}) == U'\u2800';
}

bool shows_paste(const Reading& reading, std::string_view pasted) {
  if (reading.box != Box::text) return false;
  constexpr size_t closing_id = 1 + api::message_id_digits;
  const std::string shown = letters_and_digits(reading.box_text);
  const std::string whole = letters_and_digits(pasted);
  return !shown.empty() && (shown == whole || (shown.size() >= closing_id && whole.ends_with(shown)));
}

bool shows_placeholder(const Reading& reading, std::string_view before, std::string_view after) {
  const std::string shown = without_spaces(reading.box_text);
  const std::string start = without_spaces(before);
  const std::string end = without_spaces(after);
  if (shown.size() < start.size() + end.size() || !shown.starts_with(start) || !shown.ends_with(end))
    return false;
  const std::string serial = shown.substr(start.size(), shown.size() - start.size() - end.size());
  return serial.find_first_not_of("#0123456789") == std::string::npos;
}

}  // namespace rig::runtime

#include "look.h"

#include <algorithm>

#include "../reading.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::SeatState;

// Words count only this near the focus, since older text may say anything.
constexpr int near_rows = 4;

struct FoundBox {
  BoxArea area;
  BoxContent content;
};

bool has_prompt(const BoxLook& look, const Row& row) { return row.text.starts_with(trim_end(look.prompt)); }

std::string without_borders(std::string_view text) {
  return std::string{trim(replace_all(replace_all(text, "│", ""), "┃", ""))};
}

std::string text_in(const BoxLook& look, const Row& row) {
  return without_borders(row.text.substr(has_prompt(look, row) ? trim_end(look.prompt).size() : 0));
}

// Several rows under a prompt may be a draft, or the output that followed it. Only a message of ours can be
// told: its closing id is on the cursor's row, or on the one above because of its final newline. Submitting
// moves on.
std::optional<FoundBox> find_pasted_message(const BoxLook& look, const Grid& grid, int cursor_y) {
  const int last = text_in(look, grid[cursor_y]).empty() ? cursor_y - 1 : cursor_y;
  std::string ending = text_in(look, grid[last - 1]) + text_in(look, grid[last]);
  std::erase(ending, ' ');
  const std::string closing = fmt::format("[end{}", api::message_id_prefix);
  const size_t at = ending.rfind(closing);
  if (at == std::string::npos || ending.size() != at + closing.size() + api::message_id_digits + 1 ||
      text_in(look, grid[last]).empty()) {
    return std::nullopt;
  }

  const std::string opening = fmt::format("{}{}", api::envelope_start, api::message_id_prefix);
  const auto is_edge = [](const Row& row) { return contains(row.text, "────"); };
  FoundBox box{.area = {.first = last, .end = cursor_y + 1}};
  int& first = box.area.first;
  while (first > 0 && !contains(grid[first].text, opening) && !is_edge(grid[first - 1])) --first;
  for (int y = first; y <= last; ++y) box.content.typed += text_in(look, grid[y]) + '\n';
  return box;
}

std::optional<FoundBox> find_box(const BoxLook& look, const Grid& grid, const Screen& screen) {
  const int y = screen.cursor_y;
  if (auto pasted = find_pasted_message(look, grid, y)) return pasted;
  const BoxArea area{.first = y, .end = y + 1, .column = static_cast<int>(display_width(look.prompt))};
  if (!has_prompt(look, grid[y]) || screen.cursor_x < area.column) return std::nullopt;

  std::string typed = without_borders(read_box(grid, screen, area).typed);
  const bool at_start = screen.cursor_x == area.column;
  if (at_start && typed == look.hint) typed.clear();
  // Some repeat the prompt on every row of a draft.
  for (const int neighbour : {y - 1, y + 1}) {
    const std::string more = has_prompt(look, grid[neighbour]) ? text_in(look, grid[neighbour]) : "";
    if (!more.empty()) typed += '\n' + more;
  }
  return FoundBox{area, {.typed = typed, .empty = at_start && typed.empty()}};
}

// Evidence, or nothing if none of the phrases is there.
std::string first_shown(const std::vector<std::string>& phrases, std::string_view words) {
  const auto found = std::ranges::find_if(phrases, [&](const std::string& phrase) {
    return !trim(phrase).empty() && mentions(words, {lowercase(one_line(phrase))});
  });
  return found == phrases.end() ? "" : fmt::format("it shows '{}'", *found);
}

}  // namespace

Reading read_defined_screen(const Look& look, const Screen& screen) {
  const Grid grid{screen};
  if (screen.cursor_y < 0 || screen.cursor_y >= grid.size()) return unrecognised(grid, screen);
  const auto box = find_box(look.box, grid, screen);
  const int top = box ? box->area.first : screen.cursor_y;
  const std::string below = grid.words(box ? box->area.end : top, grid.size());
  const std::string near = grid.words(top - near_rows, top) + ' ' + below;

  // An agent that prints line by line leaves its answered question just above the next prompt.
  if (std::string asked = first_shown(look.dialog, box ? below : near); !asked.empty()) {
    return dialog_reading(std::nullopt, std::move(asked));
  }
  const std::string activity = first_shown(look.working, near);
  if (box) return box_reading(box->content, box->area, {.activity = activity});
  if (activity.empty()) return unrecognised(grid, screen);
  Reading reading = boxless_reading(SeatState::working, "it is working, with no input box", activity);
  reading.busy = true;
  return reading;
}

bool shows_pattern(const Reading& reading, std::string_view pattern) {
  const std::string_view start = pattern.substr(0, pattern.find('*'));
  const std::string_view shown = trim(reading.box_text);
  return !start.empty() && shown.starts_with(start) && !contains(shown.substr(1), start) &&
         shown.ends_with(pattern.substr(pattern.rfind('*') + 1));
}

}  // namespace rig::runtime

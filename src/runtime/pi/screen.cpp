// pi's editor has no mark: it is whatever lies between two rules, with the hidden cursor in it. Dialogs take
// its place between rules of their own, and begin with a blank row.
#include "../reading.h"
#include "pi.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::SeatState;

// In a lower pane a paste pushes the editor's lower rule off the screen.
constexpr int fewest_rows = 12;

constexpr auto dialogs = std::to_array<DialogPhrase>({
    {"trust project folder", "it asks whether to trust this folder"},
    {"provider to configure", "it asks you to log in"},
});

constexpr auto limits = std::to_array<LimitPhrase>({
    {"usage limit", at_usage_limit},
    {"no api key", without_login},
    {"context overflow", context_is_full},
});

// Text in the editor starts at the left edge too, but leaves the last column for the cursor.
bool is_border(const Row& row, const Screen& screen) {
  return row.is_rule() && std::cmp_greater_equal(display_width(row.text), screen.width);
}

std::optional<BoxArea> find_frame(const Grid& grid, const Screen& screen) {
  if (screen.cursor_y < 0 || screen.cursor_y >= grid.size() || is_border(grid[screen.cursor_y], screen)) {
    return std::nullopt;
  }
  BoxArea area{.first = screen.cursor_y, .end = screen.cursor_y + 1};
  while (area.first > 0 && !is_border(grid[area.first - 1], screen)) --area.first;
  while (area.end < grid.size() && !is_border(grid[area.end], screen)) ++area.end;
  if (area.first == 0 || area.end == grid.size()) return std::nullopt;
  return area;
}

// The lowest pair of rules, if a dialog is between them.
std::optional<BoxArea> find_dialog(const Grid& grid, const Screen& screen) {
  int end = grid.size();
  while (end >= 0 && !is_border(grid[end], screen)) --end;
  int top = end - 1;
  while (top >= 0 && !is_border(grid[top], screen)) --top;
  // An editor that has scrolled may begin with a blank row too, and says so in its rule.
  if (top >= 0 && (!grid[top + 1].blank() || contains(grid[top].text, "↑"))) return std::nullopt;
  const std::string words = grid.words(top + 1, end);
  if (!mentions(words, {"→ ", "enter select", "enter submit", "cancel"})) return std::nullopt;
  return BoxArea{.first = top + 1, .end = end};
}

std::string latest_error(const Grid& grid, int rule) {
  const int end = grid.filled_row_from(rule - 1) + 1;
  int first = end;
  while (!grid[first - 1].blank()) --first;
  std::string paragraph = grid.words(first, end);
  return paragraph.starts_with("Error: ") ? paragraph : "";
}

}  // namespace

Reading Pi::read(const Screen& screen) const {
  const Grid grid{screen};
  if (const auto dialog = find_dialog(grid, screen)) {
    return dialog_reading(meaning_of(grid.words(dialog->first, dialog->end), dialogs),
                          "a menu has taken the editor's place");
  }
  const auto box = find_frame(grid, screen);
  if (!box) return unrecognised(grid, screen);

  std::string_view label = grid[box->first - 1].text;
  while (label.starts_with("─")) label.remove_prefix(std::string_view{"─"}.size());
  const std::string error = latest_error(grid, box->first - 1);
  const BoxContent content = read_box(grid, screen, *box);
  if (content.empty && screen.height < fewest_rows) {
    return boxless_reading(SeatState::unknown,
                           fmt::format("its pane needs {} rows to show a message", fewest_rows),
                           fmt::format("the pane has {} rows", screen.height));
  }
  Reading reading = box_reading(content, *box,
                                {.activity = starts_with_spinner(trim(label)) ? "a spinner is in the rule" : "",
                                 .limit = meaning_of(error, limits),
                                 .turn_cut = is_passing_error(error),
                                 .notice = error});
  if (!content.empty && grid[box->end + 1].text.starts_with("→ ")) {
    return with_completion_menu(std::move(reading));
  }
  // With no account it has no model, and so a context of size 0.
  if (contains(grid.words(box->end, grid.size()), "%/0 ")) return logged_out(std::move(reading));
  return reading;
}

bool Pi::holds_only(const Reading& reading, std::string_view pasted) const {
  constexpr size_t most_lines_shown = 10;
  const size_t lines = split(pasted, '\n').size();

  // It counts as JavaScript does, once each tab has become four spaces.
  size_t units = 0;
  for (std::string_view rest = pasted; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    units += point == '\t' ? 4 : point > U'\uFFFF' ? 2 : 1;
  }
  const std::string count =
      lines > most_lines_shown ? fmt::format("+{} lines]", lines) : fmt::format("{} chars]", units);
  return shows_placeholder(reading, "[paste #", count) || shows_paste(reading, pasted);
}

bool Pi::alters_paste(std::string_view text) const { return contains(text, "\t"); }

}  // namespace rig::runtime

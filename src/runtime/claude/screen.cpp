// Claude Code parks the terminal's cursor at whatever has the focus. Its input box lies between two rules, and
// starts with ❯ and a no-break space; menus and past prompts have a plain space there.
#include <algorithm>

#include "../reading.h"
#include "claude.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::SeatState;

constexpr std::string_view prompt_mark = "❯\u00A0";
constexpr int text_column = 2;

constexpr auto dialogs = std::to_array<DialogPhrase>({
    {"trust this folder", "it asks whether to trust this folder"},
    {"trust this repository", "it asks whether to trust this repository"},
    {"select login method", "it asks you to log in"},
    {"paste code here", "it asks you to log in"},
    {"use this api key", "it asks whether to use the API key in its environment"},
    {"choose the text style", "it asks you to choose a theme"},
    {"files with errors", "it reports a broken settings file"},
    {"new mcp server", "it asks whether to use the project's MCP servers"},
    {"requests your input", "an MCP server asks for input"},
    {"would you like to proceed", "it asks you to approve its plan"},
    {"do you want to", "it asks for permission"},
    {"ask ·", "it asks a question"},
});

constexpr auto views = std::to_array<DialogPhrase>({
    {"showing detailed transcript", "it shows its transcript view, which Ctrl-O closes"},
    {"search prompts:", "it is searching its prompt history"},
    {"paste code here", "it asks you to log in"},
});

constexpr auto limits = std::to_array<LimitPhrase>({
    {"context limit reached", context_is_full},
    {"prompt is too long", context_is_full},
    {"run /login", without_login},
    {"credit balance", out_of_credit},
    {"hit your", at_usage_limit},
    {"limit reached", at_usage_limit},
    {"out of extra usage", at_usage_limit},
});

// The rows between two rules that hold the cursor. Inside, only the first row starts at the left edge.
std::optional<BoxArea> find_frame(const Grid& grid, const Screen& screen) {
  const int first = grid.unindented_row_from(screen.cursor_y);
  if (first < 0 || screen.cursor_x < text_column || !grid[first - 1].text.ends_with("─")) return std::nullopt;
  int end = first + 1;
  while (end < grid.size() && grid[end].indented()) ++end;
  if (screen.cursor_y >= end || !grid[end].is_rule()) return std::nullopt;
  return BoxArea{.first = first, .end = end, .column = text_column};
}

bool starts_with_star(const Row& row) {
  return std::ranges::any_of(std::array{"· ", "✢ ", "✳ ", "✶ ", "✻ ", "✽ ", "* "},
                             [&](const char* star) { return row.text.starts_with(star); });
}

// The error that ends the conversation so far. Anything said after it makes it history.
std::string latest_notice(const Grid& grid, int entry, int end) {
  // The line that sums up a finished turn comes after its error.
  if (starts_with_star(grid[entry])) end = std::exchange(entry, grid.unindented_row_from(entry - 1));
  if (grid[entry].text.starts_with("∷")) return grid.words(entry, end);
  // A refusal hangs from the prompt. What hangs from a tool call is that tool's output.
  if (!grid[entry].text.starts_with("❯ ") || grid[entry].text.starts_with("❯ /")) return {};
  for (int y = end - 1; y > entry; --y) {
    if (grid[y].text.starts_with("  ⎿")) return grid.words(y, end);
  }
  return {};
}

std::string activity(const Grid& grid, BoxArea box, int entry, std::string_view footer) {
  // A narrow pane cuts the footer short.
  if (mentions(footer, {"esc to int"})) return "the footer offers to interrupt";
  if (starts_with_star(grid[entry]) &&
      mentions(grid.words(entry, entry + 1), {"…", "retrying", "waiting for"})) {
    return fmt::format("a spinner is on row {}", entry + 1);
  }
  if (mentions(grid.words(box.first, box.end), {"to edit queued"})) return "messages are queued";
  return {};
}

// With NO_COLOR set, hints are not dim.
bool is_known_hint(std::string_view text) {
  return text == "Press up to edit queued messages" || text == "Send a message to try again" ||
         text == "Once fixed, send a message";
}

bool has_dialog_above(const Grid& grid, int rule) {
  const int end = grid.filled_row_from(rule - 1) + 1;
  constexpr int most_rows = 4;
  return contains(grid.words(end - most_rows, end), "Send or clear your message to answer");
}

Reading read_with_box(const Grid& grid, const Screen& screen, BoxArea box) {
  const int rule = box.first - 1;
  const int entry = grid.unindented_row_from(rule - 1);
  const std::string footer = grid.words(box.end + 1, grid.size());
  const std::string notice = latest_notice(grid, entry, rule);
  const AroundBox around{.activity = activity(grid, box, entry, footer),
                         .limit = meaning_of(notice, limits),
                         .turn_cut = is_passing_error(notice),
                         .notice = notice};
  BoxContent content = read_box(grid, screen, box);
  if (screen.cursor_x == text_column && screen.cursor_y == box.first && is_known_hint(content.typed))
    content.empty = true;
  Reading reading = box_reading(content, box, around);

  if (contains(footer, "Not logged in")) reading = logged_out(std::move(reading));
  // A finished turn that merely quotes the words ends in a summary line.
  if (!starts_with_star(grid[entry]) && has_dialog_above(grid, rule)) {
    reading.state = SeatState::dialog;
    reading.reason = "it asks for permission, above the text in its input box";
    reading.evidence.emplace_back("a dialog is drawn above the box, which keeps the focus");
    reading.can_type = false;
  }
  return reading;
}

Reading read_without_box(const Grid& grid, const Screen& screen) {
  const int end = grid.filled_row_from(grid.size()) + 1;
  const Row& focus = grid[screen.cursor_y];
  const bool in_menu = focus.indented() && trim(focus.text).starts_with("❯ ");
  if (in_menu || shows_dialog_keys(grid)) {
    // A dialog begins with a rule. The conversation above it may say anything.
    int top = std::clamp(screen.cursor_y, 0, end);
    while (top > 0 && !grid[top].is_rule()) --top;
    return dialog_reading(meaning_of(grid.words(top, end), dialogs),
                          in_menu ? "the cursor is on a menu's pointer" : "the last rows name a dialog's keys");
  }
  const int y = grid.filled_row_from(screen.cursor_y);
  if (const auto view = meaning_of(grid.words(y - 1, y + 1), views)) {
    return dialog_reading(view, "the focus is not in the input box");
  }
  return unrecognised(grid, screen);
}

}  // namespace

Reading ClaudeCode::read(const Screen& screen) const {
  const Grid grid{screen};
  if (const auto frame = find_frame(grid, screen)) {
    const std::string& first = grid[frame->first].text;
    if (first.starts_with(prompt_mark)) return read_with_box(grid, screen, *frame);
    if (first.starts_with("!")) return shell_mode_reading();
  }
  return read_without_box(grid, screen);
}

bool ClaudeCode::holds_only(const Reading& reading, std::string_view pasted) const {
  if (pasted.starts_with('/') && pasted.ends_with(' ') && reading.box_text.starts_with(pasted)) {
    // After a command and a space it suggests arguments, in grey but not dim.
    const std::string_view rest = trim(std::string_view{reading.box_text}.substr(pasted.size()));
    if (rest.starts_with('[') || rest.starts_with('<')) return true;
  }
  const auto newlines = static_cast<size_t>(std::ranges::count(pasted, '\n'));
  const std::string count = newlines == 0 ? "]" : fmt::format("+{}]", counted(newlines, "line"));
  return shows_placeholder(reading, "[Pasted text #", count) || shows_paste(reading, pasted);
}

bool ClaudeCode::alters_paste(std::string_view text) const {
  // Tabs become spaces, and a word that starts with @ attaches the file of that name.
  return contains(text, "\t") || contains(text, " @") || contains(text, "\n@") || text.starts_with('@');
}

}  // namespace rig::runtime

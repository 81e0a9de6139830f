// Codex shows the cursor only in a text field. Its composer starts with › at the left edge, lies between two
// rules or on a shaded band, and holds a dim hint while it is empty. The title tells what the turn is doing.
#include <algorithm>

#include "../reading.h"
#include "codex.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::SeatState;

constexpr int text_column = 2;

constexpr auto dialogs = std::to_array<DialogPhrase>({
    {"sign in with", "it asks you to sign in"},
    {"custom provider", "it asks you to sign in"},
    {"hooks need review", "it asks whether to trust some hooks"},
    {"trust this", "it asks whether to trust this folder"},
    {"do you trust", "it asks whether to trust this folder"},
    {"update available", "it offers an update"},
    {"try new model", "it offers a newer model"},
    {"use session directory", "it asks which folder to resume in"},
    {"open in another app", "its conversation is open in another program"},
    {"implement this plan", "it asks whether to implement its plan"},
});

constexpr auto requests = std::to_array<DialogPhrase>({
    {"yes, proceed", "it asks for permission"},
    {"mcp server to run", "it asks for permission"},
    {"submit answer", "it asks a question"},
    {"to decline", "an MCP server asks for input"},
});

constexpr auto limits = std::to_array<LimitPhrase>({
    {"usage limit", at_usage_limit},
    {"quota exceeded", at_usage_limit},
    {"out of credits", out_of_credit},
    {"context window", context_is_full},
    {"sign in again", without_login},
    {"401 unauthorized", without_login},
});

bool needs_action(const Screen& screen) { return contains(screen.title, "Action Required"); }

// With animations off there is no spinner, only the word.
bool title_shows_turn(std::string_view title) {
  return starts_with_spinner(title) || title.starts_with("Working | ") || title.starts_with("Thinking | ");
}

// The text field that holds the cursor, if its mark is at the left edge. Those of dialogs are indented.
std::optional<BoxArea> find_field(const Grid& grid, const Screen& screen) {
  const int first = grid.unindented_row_from(screen.cursor_y);
  if (!screen.cursor_visible || screen.cursor_x < text_column || first < 0) return std::nullopt;
  const bool shaded = grid[first].shaded();
  int end = first + 1;
  while (end < grid.size() && grid[end].indented() && grid[end].shaded() == shaded) ++end;
  if (shaded || !grid[end].is_rule()) {
    // With no rule below, a blank row comes before the footer.
    int last = std::clamp(screen.cursor_y, first, end);
    while (!shaded && !grid[last + 1].blank()) ++last;
    end = std::min(end, std::max(last, shaded ? grid.filled_row_from(end - 1) : last) + 1);
  }
  if (screen.cursor_y >= end) return std::nullopt;
  return BoxArea{.first = first, .end = end, .column = text_column};
}

// For a moment after launch a composer is drawn that a dialog may yet replace. Codex sets the title after that.
bool has_started(const Screen& screen, std::string_view footer) {
  const std::string& title = screen.title;
  if (title.starts_with("Starting") || contains(title, " Starting | ")) return false;
  // The title is a bare "Ready" until there is a thread, and "Starting" may still follow.
  if (contains(title, " | ")) return true;
  // A title of one item is the folder's name or the start of the thread's id, which the status line shows too.
  if (title.ends_with("...")) return contains(footer, title.substr(0, title.size() - 3));
  return !title.empty() && contains(footer, "/" + title);
}

// A menu of commands, files or skills opens right above the composer, for the word that is being typed.
bool has_popup(const Grid& grid, BoxArea box, std::string_view typed, const Screen& screen) {
  const Row& row = grid[screen.cursor_y];
  if (std::cmp_greater(screen.cursor_x, display_width(row.text))) return false;  // A space has ended the word.
  const std::string_view word = typed.substr(typed.find_last_of(" \n") + 1);
  const bool triggers =
      word.starts_with('@') || word.starts_with('$') || (word.starts_with('/') && word == typed);
  return triggers && !grid[box.first - 2].blank();
}

Reading read_composer(const Grid& grid, const Screen& screen, BoxArea box) {
  if (!has_started(screen, grid.words(box.end, grid.size()))) {
    return boxless_reading(SeatState::starting, "it is starting", "it has not yet set the pane's title");
  }
  BoxContent content = read_box(grid, screen, box);
  content.empty = content.empty && content.has_hint;

  const int above = box.first - 1;
  const int entry = grid.unindented_row_from(above - 1);
  // An error wraps to the left edge, so it is found by its paragraph.
  int paragraph = entry;
  while (!grid[paragraph - 1].blank() && !grid[paragraph].text.starts_with("■")) --paragraph;
  const std::string notice = grid[paragraph].text.starts_with("■") ? grid.words(paragraph, above) : "";
  AroundBox around{.limit = meaning_of(notice, limits), .turn_cut = is_passing_error(notice), .notice = notice};
  if (title_shows_turn(screen.title)) {
    around.activity = "the title shows a running turn";
  } else if (needs_action(screen) && contains(grid.words(0, above), "esc to interrupt)")) {
    around.activity = "a status line offers to interrupt";
  }
  Reading reading = box_reading(content, box, around);

  if (needs_action(screen)) {
    // A question that does not block the turn, or a dialog that is about to be drawn.
    if (!reading.busy) reading.state = SeatState::dialog;
    reading.reason = "it has a question or a request waiting";
    reading.evidence.emplace_back("the title says Action Required");
    reading.can_type = reading.can_submit = false;
  } else if (has_popup(grid, box, content.typed, screen)) {
    return with_completion_menu(std::move(reading));
  }
  return reading;
}

bool has_menu_pointer(const Grid& grid) {
  for (int y = 0; y < grid.size(); ++y) {
    const std::string_view text = trim(grid[y].text);
    if ((text.starts_with("› 1. ") || text.starts_with("> 1. ")) &&
        trim(grid.words(y + 1, y + 4)).starts_with("2. ")) {
      return true;
    }
  }
  return false;
}

Reading read_without_composer(const Grid& grid, const Screen& screen) {
  constexpr int dialog_rows = 16;
  const int end = grid.filled_row_from(grid.size()) + 1;
  const std::string words = grid.words(end - dialog_rows, end);
  if (needs_action(screen)) {
    return dialog_reading(meaning_of(words, requests).value_or("it waits for an answer"),
                          "the title says Action Required");
  }
  const bool browsing = mentions(grid[screen.cursor_y].text, {"reverse-i-search", "browsing transcript"});
  if (!browsing && !shows_dialog_keys(grid) && (screen.cursor_visible || !has_menu_pointer(grid))) {
    return unrecognised(grid, screen);
  }
  return dialog_reading(meaning_of(words, dialogs),
                        "a menu or a dialog's keys are shown, and the cursor is not in the composer");
}

}  // namespace

Reading Codex::read(const Screen& screen) const {
  const Grid grid{screen};
  if (const auto field = find_field(grid, screen)) {
    const std::string& first = grid[field->first].text;
    if (first == "›" || first.starts_with("› ")) return read_composer(grid, screen, *field);
    if (first == "!" || first.starts_with("! ")) return shell_mode_reading();
  }
  return read_without_composer(grid, screen);
}

bool Codex::holds_only(const Reading& reading, std::string_view pasted) const {
  const std::string placeholder = fmt::format("[Pasted Content {} chars]", count_code_points(pasted));
  return shows_placeholder(reading, placeholder, "") || shows_paste(reading, pasted);
}

}  // namespace rig::runtime

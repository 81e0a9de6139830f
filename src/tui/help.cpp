// The list of keys.
#include <algorithm>
#include <span>

#include "rig/tui/view.h"

namespace rig::tui {
namespace {

// With no keys it is a heading, or a gap.
struct Entry {
  std::string_view keys, meaning;
};

constexpr auto looking = std::to_array<Entry>({
    {"", "Looking"},
    {"↑ ↓ j k", "move; also PgUp, PgDn"},
    {"← → Tab", "seats, queue, tasks"},
    {"n", "the next that needs you"},
    {"Space", "zoom the detail"},
    {"J K", "scroll the detail"},
    {"/", "filter; Esc shows all"},
    {"m", "the last result in full"},
    {"q", "quit; the agents go on"},
    {},
    {"", "What needs you"},
    {"a", "approve a command or plan"},
    {"r", "reply to a question"},
    {"d", "deny either"},
    {"x", "dismiss a notice"},
    {"o", "open the row's seat"},
});

constexpr auto acting = std::to_array<Entry>({
    {"", "Seats and teams"},
    {"Enter", "attach to the seat"},
    {"g", "give the team a goal"},
    {"s", "send a message"},
    {"p", "pause or resume messages"},
    {"u", "start the seat or team"},
    {"D", "stop the team"},
    {"N", "start another team"},
    {},
    {},
    {"", "Tasks"},
    {"v", "view the diff"},
    {"L", "land it"},
    {"r", "send it back"},
    {"t", "try the failed step again"},
    {"X", "cancel it"},
});

constexpr int column_width = 39;

Lines column_of(std::span<const Entry> entries) {
  Lines lines;
  for (const auto& [names, meaning] : entries) {
    lines.push_back(names.empty() ? Line{meaning, looks::strong}
                                  : Line{"  "}.column(names, 7, looks::key).add(meaning));
  }
  return lines;
}

}  // namespace

Lines help_text(int width) {
  Lines lines = column_of(looking);
  const Lines second = column_of(acting);
  static_assert(looking.size() == acting.size());
  if (width >= 2 * column_width - 2) {
    for (size_t y = 0; y < lines.size(); ++y) lines[y].pad_to(column_width).add(second[y]);
  } else {
    lines.emplace_back();
    append(lines, second);
  }
  lines.emplace_back();
  lines.emplace_back("A seat's status line shows the way back (usually Ctrl-B d, or Ctrl-B L).");
  lines.emplace_back("The mouse selects and scrolls. Hold Shift to mark text.", looks::faint);
  return lines;
}

}  // namespace rig::tui

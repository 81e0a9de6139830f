#include "rig/api/dashboard.h"

#include <algorithm>

#include "rig/api/events.h"
#include "rig/base/text.h"

namespace rig::api {

Want want_of(const Row& row) {
  if (!is_open(row.state)) return Want::nothing;
  if (row.blocked_on == human) return Want::question;
  if (row.destination != human) return Want::nothing;
  if (std::ranges::count(row.tags, "approval") > 0) return Want::approval;
  return row.source == rig_itself ? Want::notice : Want::question;
}

bool passes_filter(std::string_view filter, std::string_view text) {
  if (filter.empty()) return true;
  const std::string words = lowercase(filter);
  const std::string lower = lowercase(text);
  return std::ranges::all_of(split(words, ' '), [&](std::string_view word) { return contains(lower, word); });
}

RowCard card_of(const Row& row) {
  RowCard card{.id = row.id,
               .state = row.state,
               .priority = row.priority,
               .want = want_of(row),
               .source = row.source,
               .owner = row.destination,
               .headline = row.blocked_on == human && row.blocked_note && !row.blocked_note->empty()
                               ? one_line(*row.blocked_note)
                               : headline(row),
               .updated = row.updated};
  for (const std::string& party : {row.source, row.destination}) {
    if (!team_of(party).empty()) card.seat = party;
  }
  for (const std::string& tag : row.tags) {
    // An alert about a seat is tagged `alert:TOPIC:SEAT`.
    const auto parts = split(tag, ':');
    if (row.source != rig_itself || parts.size() != 3 || parts[0] != "alert") continue;
    if (!team_of(parts[2]).empty()) card.seat = parts[2];
    card.is_about_state = parts[1] == "dialog" || parts[1] == "down";
  }
  return card;
}

TaskCard card_of(const TaskView& task) {
  return {task.id,      task.number, task.stage, task.team, one_line(task.title), one_line(task.reason),
          task.runtime, task.updated};
}

std::vector<Command> dashboard_commands() { return {command<Tui>(), command<WatchDashboard>()}; }

}  // namespace rig::api

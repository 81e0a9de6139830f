#include "rig/api/person.h"

#include <algorithm>

#include "rig/api/recap.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

// Only numbers and fixed words, so that no prompt or tmux format can mistake any of it.
void render_short(const Glance& glance, Page& page) {
  std::vector<std::string> parts;
  if (glance.inbox > 0) parts.push_back(fmt::format("{} for you", glance.inbox));
  if (glance.seats > 0) parts.push_back(fmt::format("{}/{} working", glance.working, glance.seats));
  if (!parts.empty()) page.text(join(parts, ", "));
}

}  // namespace

std::vector<Command> person_commands() {
  return {command<Status>(), command<Next>(), command<ShowRecap>(), command<TestNotification>()};
}

void render(const Glance& glance, Page& page) {
  if (glance.is_short) return render_short(glance, page);
  if (glance.seats == 0) {
    page.text("No team is running.");
  } else {
    page.line("{} running, with {} of {} working.", counted(static_cast<size_t>(glance.teams), "team"),
              glance.working, counted(static_cast<size_t>(glance.seats), "seat"));
  }
  if (glance.inbox == 0 && glance.waiting.empty()) return page.text("Nothing is waiting for you.");
  if (glance.inbox > 0)
    page.text(fmt::format("{} for you in `rig inbox`.", counted(static_cast<size_t>(glance.inbox), "row")),
              Tint::warning);
  if (glance.waiting.empty()) return;
  std::vector<TableRow> rows;
  for (const WaitingSeat& seat : glance.waiting)
    rows.push_back({seat.place.seat, format_age(glance.at - seat.since), seat.why});
  page.blank();
  page.table({"SEAT", "WAITING", "WHY"}, std::move(rows));
  page.blank();
  page.text("`rig next` goes to the first.", Tint::faint);
}

void render(const Jump& jump, Page& page) {
  if (!jump.otherwise.empty()) page.text(jump.otherwise);
}

std::string Notification::message() const {
  if (causes.empty()) return "";
  const auto count = [&](CauseKind kind) {
    return static_cast<size_t>(std::count_if(causes.begin() + 1, causes.end(),
                                             [&](const Cause& cause) { return cause.kind == kind; }));
  };
  std::vector<std::string> others;
  if (const size_t more = count(CauseKind::needs_person))
    others.push_back(fmt::format("{} more for you", more));
  if (const size_t done = count(CauseKind::goal_done)) {
    others.push_back(counted(done, causes.front().kind == CauseKind::goal_done ? "more goal" : "goal") +
                     " done");
  }
  return others.empty() ? causes.front().text
                        : fmt::format("{} (and {})", causes.front().text, join(others, ", "));
}

void render(const Notified& notified, Page& page) {
  if (notified.terminals == 0) {
    page.text("No terminal was told: rig tells those attached to its tmux server, while a seat is running.");
  } else {
    page.line("Told {}.", counted(static_cast<size_t>(notified.terminals), "terminal"));
  }
  if (!notified.command_error.empty()) {
    page.text(notified.command_error, Tint::bad);
  } else {
    page.text(notified.has_command ? "notify.command ran, and succeeded." : "notify.command is not set.");
  }
}

}  // namespace rig::api

#include "rig/api/queue_row.h"

#include "rig/base/text.h"

namespace rig::api {
namespace {

std::string wait_advice(const Row& row) {
  std::string advice =
      fmt::format("When the wait is over, the owner goes on with `rig queue claim {}`.", row.id);
  if (row.blocked_on == human) {
    advice = fmt::format("It is in `rig inbox`. The person answers with `rig answer {} TEXT`.", row.id);
  } else if (row.blocked_on && row.blocked_on->starts_with("qitem-")) {
    advice = fmt::format("The owner is woken when {} closes, and need not check on it.", *row.blocked_on);
  }
  if (row.remind_at) advice += format_local(*row.remind_at, " A reminder is set for %a %H:%M:%S.");
  return advice;
}

}  // namespace

std::string headline(const Row& row) {
  return one_line(!row.summary.empty() ? row.summary : row.handoff_note.value_or(row.body));
}

std::string deed_of(const Transition& transition) {
  constexpr std::array deeds{"created for", "claimed",  "unclaimed",     "blocked on",
                             "unblocked",   "resolved", "handed off to", "done, and handed off to",
                             "moved to",    "done",     "failed",        "denied",
                             "canceled",    "reopened", "noted",         "reminded"};
  static_assert(deeds.size() == names_of(Verb{}).size());
  std::string deed = deeds.at(static_cast<size_t>(transition.verb));
  if (transition.target) return fmt::format("{} {}", deed, *transition.target);
  if (transition.closure_reason && transition.closure_target) {
    deed += fmt::format(" ({} {})", name_of(*transition.closure_reason), *transition.closure_target);
  }
  return deed;
}

Tint tint_of(RowState state) {
  switch (state) {
    case RowState::pending: return Tint::none;
    case RowState::in_progress: return Tint::good;
    case RowState::blocked: return Tint::warning;
    case RowState::failed:
    case RowState::denied: return Tint::bad;
    default: return Tint::faint;
  }
}

void render_brief(const Row& row, Page& page) {
  const auto part = [&](std::string_view heading, const std::optional<std::string>& text) {
    if (!text || text->empty()) return;
    page.blank();
    if (!heading.empty()) page.text(heading, Tint::faint);
    page.text(*text);
  };
  if (row.summary != row.body) part("Summary:", row.summary);
  part(fmt::format("Note from {}:", row.source), row.handoff_note);
  part(row.handoff_note ? "The work:" : "", row.body_truncated ? row.body + "…" : row.body);
  part("Repository:", row.target_repo);
  part("Evidence:", row.evidence);
  part(row.blocked_on ? "Why it waits:" : "Why it waited:", row.blocked_note);
  part("How the wait ended:", row.resolution);
  part("After the wait:", row.continuation);
}

void render_next_step(const Row& row, Page& page) {
  if (!is_open(row.state)) return;
  std::string step;
  if (row.state == RowState::blocked) {
    step = wait_advice(row);
  } else if (row.destination == human) {
    step = fmt::format("Close it with `rig queue done {} [--note ANSWER]`.", row.id);
  } else if (row.state == RowState::pending) {
    step = fmt::format("{} takes it up with `rig queue claim {}`.", row.destination, row.id);
  } else {
    step = fmt::format(
        "Next: `rig queue handoff {0} --to SEAT --note TEXT`, `rig queue done {0}`, or, to wait, "
        "`rig queue block {0} --on ROW|human`.",
        row.id);
  }
  page.text(step, Tint::faint);
}

}  // namespace rig::api

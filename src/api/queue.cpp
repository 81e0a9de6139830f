#include "rig/api/queue.h"

#include "rig/api/queue_views.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

void describe_row(Params& p, std::string& id) { p.argument("id", id, "the row").required(); }

void describe_note(Params& p, std::string& note, std::string_view help) {
  p.option("note", note, help).long_text(largest_note).or_file();
}

void render_wake(const std::optional<Delivery>& wake, Page& page) {
  if (!wake) return;
  if (wake->outcome == Outcome::delivered) page.line("Woke {}.", wake->seat);
  if (wake->outcome == Outcome::queued) page.line("{} is busy, and will read its wake next.", wake->seat);
  if (wake->outcome != Outcome::held) return;
  page.text(fmt::format("The wake for {} is held, and will go out by itself: {}.", wake->seat, wake->reason),
            Tint::warning);
  if (!wake->remedy.empty()) page.line("  {}", wake->remedy);
}

std::string outcome_line(const Row& row, Verb verb) {
  if (verb == Verb::create) return fmt::format("Created {} for {}.", row.id, row.destination);
  if (verb == Verb::claim) return fmt::format("Claimed {}, from {}.", row.id, row.source);
  if (verb == Verb::note) return fmt::format("Noted on {}.", row.id);
  if (row.blocked_on) return fmt::format("{} is blocked on {}.", row.id, *row.blocked_on);
  if (is_open(row.state)) return fmt::format("{} is {}, with {}.", row.id, name_of(row.state), row.destination);
  return fmt::format("Closed {} as {}.", row.id, name_of(row.state));
}

}  // namespace

std::vector<Command> queue_commands() {
  return {command<Do>(),
          command<Inbox>(),
          command<QueueCreate>(),
          command<QueueList>(),
          command<QueueShow>(),
          command<QueueClaim>(),
          command<QueueHandoff>(),
          command<QueueDone>(),
          command<QueueBlock>(),
          command<QueueResolve>(),
          command<QueueUpdate>(),
          command<QueueUnclaim>(),
          command<QueueHandoffAndComplete>(),
          command<QueueFallback>(),
          command<QueueFail>(),
          command<QueueDeny>(),
          command<QueueCancel>(),
          command<QueueTrace>(),
          command<QueueTransitions>(),
          command<QueueOverdue>(),
          command<QueueUndelivered>(),
          command<QueueWhoami>(),
          command<QueueSweep>()};
}

void RowContent::describe(Params& p) {
  p.option("body", body, "the work, in full").long_text(largest_row_body).or_file();
  p.option("summary", summary, "one line, for lists and the wake").long_text(largest_label);
  p.option("priority", priority, "its place in lists; routine unless given");
  p.option("tier", tier, "the time allowed once claimed: critical 15m, fast 30m, routine 4h, deep 24h");
  p.option("tags", tags, "labels of your own");
  p.option("mission", mission, "adds the tag mission:TEXT");
  p.option("slice", slice, "adds the tag slice:TEXT");
  p.option("gate", gate, "adds the tag gate:TEXT");
  p.option("evidence-ref", evidence, "where the supporting material is");
  p.option("target-repo", target_repo, "the repository that the work is in");
  p.option("expires-at", expires, "when `queue overdue` starts to list it");
  p.flag("no-nudge", no_nudge, "do not wake the seat");
  p.flag("verify", verify, "accepted for OpenRig's scripts; a wake is always checked");
}

void QueueCreate::describe(Params& p) {
  p.option("destination", destination, "the seat that will own it, or `human`").required();
  content.describe(p);
  p.option("id", content.id, "an id of your choice, which makes a retry safe");
}

void Do::describe(Params& p) {
  p.argument("text", text, "the goal").required().long_text(largest_row_body).or_file();
  p.option("rig", team, "the team; by default the one that works in this repository");
  p.option("priority", priority, "its place in lists; routine unless given");
  p.option("id", id, "an id of your choice, which makes a retry safe");
}

void RowAndNote::describe(Params& p) {
  describe_row(p, id);
  describe_note(p, note, "for the row's history");
}

void QueueUnclaim::describe(Params& p) {
  describe_row(p, id);
  p.option("reason", note, "for the row's history").long_text(largest_note);
}

void Closing::describe(Params& p) {
  RowAndNote::describe(p);
  p.option("closure-reason", closure_reason, "why it closes");
  p.option("closure-target", closure_target, "the row or seat that the reason names");
}

void QueueUpdate::describe(Params& p) {
  Closing::describe(p);
  p.option("state", state, "its new state");
  p.option("blocked-on", blocked_on, "with --state blocked: a row, `human` or a label");
  p.flag("reopen", reopen, "open a closed row again; needs a note");
  p.option("expect-state", expected_state, "refuse unless the row is in this state");
}

void QueueBlock::describe(Params& p) {
  describe_row(p, id);
  p.option("on", on, "a row, `human`, or a label such as external:ci").required();
  describe_note(p, note, "why; for `human`, the question");
  p.option("summary", summary, "a new summary for the row").long_text(largest_label);
  p.option("evidence-ref", evidence, "where the supporting material is");
  p.option("continuation", continuation, "what to do once the wait is over").long_text(largest_note);
  p.option("wake-after", wake_after, "remind the owner once, if it is still blocked then");
}

void QueueResolve::describe(Params& p) {
  describe_row(p, id);
  p.option("decision", decision, "the answer").required().long_text(largest_note).or_file();
  p.flag("no-notify", no_notify, "do not wake the owner");
}

void Handoff::describe(Params& p) {
  describe_row(p, id);
  p.option("to", to, "the next seat, or `human`").required();
  describe_note(p, note, "what the receiver needs: repository, commit, checks run, known limits");
  content.describe(p);
  p.option("new-id", content.id, "an id for the new row, which makes a retry safe");
}

void QueueFallback::describe(Params& p) {
  RowAndNote::describe(p);
  p.option("destination", destination, "its new owner").required();
}

void render(const RowChanged& reply, Page& page) {
  const Row& row = reply.row;
  page.text(outcome_line(row, reply.verb), Tint::strong);
  render_wake(reply.wake, page);
  if (!reply.freed.empty()) page.line("No longer blocked: {}.", join(reply.freed, ", "));
  if (reply.verb == Verb::claim) {
    render_brief(row, page);
    page.blank();
    render_next_step(row, page);
  } else if (reply.verb == Verb::block) {
    render_next_step(row, page);
  } else if (reply.verb == Verb::create && row.source == row.destination) {
    render_next_step(row, page);
  } else if (reply.verb == Verb::create && row.source == human) {
    page.text(fmt::format("Follow it with `rig queue trace {}`.", row.id), Tint::faint);
  }
}

void render(const HandedOff& reply, Page& page) {
  page.text(
      fmt::format("Handed {} off to {} as {}.", reply.closed.id, reply.created.destination, reply.created.id),
      Tint::strong);
  render_wake(reply.wake, page);
}

}  // namespace rig::api

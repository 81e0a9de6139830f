// A row of the queue and its history, as commands give them. The JSON names are OpenRig's.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

enum class RowState { pending, in_progress, blocked, done, handed_off, failed, denied, canceled };
constexpr auto names_of(RowState) {
  return std::array{"pending", "in-progress", "blocked", "done", "handed-off", "failed", "denied", "canceled"};
}
inline constexpr std::array open_states{RowState::pending, RowState::in_progress, RowState::blocked};
inline std::vector<RowState> all_states() {
  using enum RowState;
  return {pending, in_progress, blocked, done, handed_off, failed, denied, canceled};
}
constexpr bool is_open(RowState state) { return state <= RowState::blocked; }

// In the order of a list.
enum class Priority { critical, urgent, routine };
constexpr auto names_of(Priority) { return std::array{"critical", "urgent", "routine"}; }

enum class ClosureReason { no_follow_on, handed_off_to, blocked_on, escalation, denied, canceled, superseded };
constexpr auto names_of(ClosureReason) {
  return std::array{"no-follow-on", "handed_off_to", "blocked_on", "escalation",
                    "denied",       "canceled",      "superseded"};
}

enum class PickupState { unclaimed, working, needs_input, stalled_after_claim, parked, terminal };
constexpr auto names_of(PickupState) {
  return std::array{"unclaimed", "working", "needs-input", "stalled-after-claim", "parked", "terminal"};
}

struct Pickup {
  PickupState state = PickupState::unclaimed;
  void fields(auto& f) { f("state", state); }
};

// What an open row waits for, and the sweep's finding that would notice if that never came.
struct Waiting {
  std::string on;
  std::optional<std::string> safety_net;
  void fields(auto& f) {
    f("on", on);
    f("safetyNet", safety_net);
  }
};

struct Row {
  std::string id;
  RowState state = RowState::pending;
  std::string source, destination, team;
  Priority priority = Priority::routine;
  std::optional<std::string> tier;
  std::vector<std::string> tags;
  Time created, updated;
  std::optional<Time> claimed, deadline, expires;

  std::string summary;
  std::string body;  // In a list, only its start.
  size_t body_bytes = 0;
  bool body_truncated = false;
  std::optional<std::string> evidence, target_repo;

  std::optional<std::string> blocked_on, blocked_note, continuation, resolution;
  std::optional<Time> remind_at;
  std::optional<ClosureReason> closure_reason;
  std::optional<std::string> closure_target;

  std::optional<std::string> handed_off_from;  // A row.
  std::optional<std::string> handed_off_to;    // A seat.
  std::optional<std::string> handoff_note;

  // Worked out on reading.
  std::vector<std::string> earlier_rows;
  std::optional<Time> last_nudge_attempt;
  std::optional<std::string> last_nudge_result;
  Pickup pickup;
  std::optional<Waiting> waiting;

  void fields(auto& f) {
    f("qitemId", id);
    f("state", state);
    f("sourceSession", source);
    f("destinationSession", destination);
    f("rigName", team);
    f("priority", priority);
    f("tier", tier);
    f("tags", tags);
    f("tsCreated", created);
    f("tsUpdated", updated);
    f("claimedAt", claimed);
    f("closureRequiredAt", deadline);
    f("expiresAt", expires);
    f("summary", summary);
    f("body", body);
    f("bodyBytes", body_bytes);
    f("bodyTruncated", body_truncated);
    f("evidenceRef", evidence);
    f("targetRepo", target_repo);
    f("blockedOn", blocked_on);
    f("blockedNote", blocked_note);
    f("continuation", continuation);
    f("resolution", resolution);
    f("wakeAt", remind_at);
    f("closureReason", closure_reason);
    f("closureTarget", closure_target);
    f("handedOffFrom", handed_off_from);
    f("handedOffTo", handed_off_to);
    f("handoffNote", handoff_note);
    f("chainOfRecord", earlier_rows);
    f("lastNudgeAttempt", last_nudge_attempt);
    f("lastNudgeResult", last_nudge_result);
    f("pickup", pickup);
    f("waiting", waiting);
  }
};

// One line that tells the row from others: its summary, or else the start of its note or body.
std::string headline(const Row& row);

enum class Verb {
  create,
  claim,
  unclaim,
  block,
  unblock,
  resolve,
  handoff,
  handoff_and_complete,
  fallback,
  done,
  fail,
  deny,
  cancel,
  reopen,
  note,
  remind,
};
constexpr auto names_of(Verb) {
  return std::array{
      "create",   "claim", "unclaim", "block", "unblock", "resolve", "handoff", "handoff-and-complete",
      "fallback", "done",  "fail",    "deny",  "cancel",  "reopen",  "note",    "remind"};
}

struct Transition {
  int64_t id = 0;
  std::string row;
  Time at;
  Verb verb = Verb::create;
  RowState state = RowState::pending;
  std::string actor;
  std::optional<std::string> target;  // Whom the row went to, or what it is blocked on.
  std::optional<ClosureReason> closure_reason;
  std::optional<std::string> closure_target;
  std::string note;

  void fields(auto& f) {
    f("transitionId", id);
    f("qitemId", row);
    f("ts", at);
    f("verb", verb);
    f("state", state);
    f("actorSession", actor);
    f("target", target);
    f("closureReason", closure_reason);
    f("closureTarget", closure_target);
    f("transitionNote", note);
  }
};

// "handed off to dev-review@starter"
std::string deed_of(const Transition& transition);
Tint tint_of(RowState state);
// The notes and the body, as whoever takes the row up needs them.
void render_brief(const Row& row, Page& page);
// The commands that move it on from where it is.
void render_next_step(const Row& row, Page& page);

}  // namespace rig::api

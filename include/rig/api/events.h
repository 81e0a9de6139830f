// The one log of what happened. An event commits with the change that it records.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

enum class EventKind {
  daemon_started,
  setting_changed,
  acted_as,
  team_up,
  team_down,
  team_changed,
  team_deleted,
  snapshot_taken,
  seat_launched,
  seat_exited,
  seat_stopped,
  seat_conversation,
  seat_needs_person,
  seat_paused,
  seat_resumed,
  message_stored,
  message_delivered,
  message_withdrawn,
  row_created,
  row_changed,
  ledger_released,
  task_changed,
  plan_changed,
  seat_handover,
  team_paused,
  team_resumed,
  decision_made,
};
constexpr auto names_of(EventKind) {
  return std::array{"daemon.started",    "setting.changed",   "person.acted-as", "team.up",
                    "team.down",         "team.changed",      "team.deleted",    "snapshot.taken",
                    "seat.launched",     "seat.exited",       "seat.stopped",    "seat.conversation",
                    "seat.needs-person", "seat.paused",       "seat.resumed",    "message.stored",
                    "message.delivered", "message.withdrawn", "queue.created",   "queue.changed",
                    "ledger.released",   "task.changed",      "plan.changed",    "seat.handover",
                    "team.paused",       "team.resumed",      "decision.made"};
}

struct Event {
  int64_t id = 0;
  Time at;
  EventKind kind = EventKind::daemon_started;
  std::string team;
  std::string subject;  // A seat's address, or the id of a row, message or snapshot.
  std::string actor;
  std::string detail;

  void fields(auto& f) {
    f("id", id);
    f("ts", at);
    f("kind", kind);
    f("rigName", team);
    f("subject", subject);
    f("actor", actor);
    f("detail", detail);
  }
};

// The team in `pod-member@team`; empty for the person and for rig itself.
inline std::string team_of(std::string_view address) {
  const size_t at = address.find('@');
  return at == std::string_view::npos ? "" : std::string{address.substr(at + 1)};
}

}  // namespace rig::api

// What needs the person, and how they hear of it.
#pragma once

#include "rig/api/panes.h"

namespace rig::api {

// A running seat that cannot go on, or has asked something, until the person acts.
struct WaitingSeat {
  Whereabouts place;
  Time since;
  std::string why;

  void fields(auto& f) {
    place.fields(f);
    f("since", since);
    f("reason", why);
  }
};

struct Glance {
  bool is_short = false;
  int inbox = 0;  // Rows.
  int teams = 0, seats = 0, working = 0;
  std::vector<WaitingSeat> waiting;  // The longest wait first.
  Time at;

  void fields(auto& f) {
    f("inboxCount", inbox);
    f("runningRigs", teams);
    f("runningCount", seats);
    f("activeCount", working);
    f("waiting", waiting);
    f("ts", at);
  }
};
void render(const Glance& glance, Page& page);

struct Status {
  static constexpr Doc doc{
      .name = "status",
      .summary = "Say how much is running, and who waits for you",
      .example = "rig status --short",
      .details = "With no daemon, --short prints nothing and starts none, so it suits a prompt."};
  bool is_short = false;
  void describe(Params& p) { p.flag("short", is_short, "a few words, or none if nothing runs or waits"); }
  using Reply = Glance;
};

// In JSON it is the seat, or null.
struct Jump {
  std::optional<WaitingSeat> to;
  std::string otherwise;
};
void render(const Jump& jump, Page& page);

struct Next {
  static constexpr Doc doc{.name = "next",
                           .summary = "Go to the seat that has waited longest for you",
                           .example = "rig next",
                           .details =
                               "From a seat that waits, it goes to the one after that.\n"
                               "With --json it only prints where the pane is, or null.",
                           .place = Place::client};
  void describe(Params& /*p*/) {}
  using Reply = Jump;
};

enum class CauseKind { needs_person, goal_done, test };
constexpr auto names_of(CauseKind) { return std::array{"needs-person", "goal-done", "test"}; }

struct Cause {
  CauseKind kind = CauseKind::needs_person;
  std::string row, team, seat, text;

  void fields(auto& f) {
    f("kind", kind);
    f("qitemId", row);
    f("rigName", team);
    f("sessionName", seat);
    f("text", text);
  }
};

// What `notify.command` reads.
struct Notification {
  Time at;
  std::vector<Cause> causes;  // Those that need the person first, then by age.

  // One line for all the causes.
  std::string message() const;
  void fields(auto& f) {
    std::string line = message();
    f("ts", at);
    f("message", line);
    f("causes", causes);
  }
};

struct Notified {
  int terminals = 0;
  bool has_command = false;
  std::string command_error;

  void fields(auto& f) {
    f("terminals", terminals);
    f("hasCommand", has_command);
    f("commandError", command_error);
  }
};
void render(const Notified& notified, Page& page);
inline Exit exit_status(const Notified& notified) {
  return notified.command_error.empty() ? Exit::done : Exit::failed;
}

struct TestNotification {
  static constexpr Doc doc{.name = "notify test",
                           .summary = "Send a notification now, to see where it arrives",
                           .example = "rig notify test",
                           .group = Group::machine,
                           .audience = Audience::person};
  void describe(Params& /*p*/) {}
  using Reply = Notified;
};

}  // namespace rig::api

template <>
inline void rig::encode(JsonWriter& out, const api::Jump& value) {
  encode(out, value.to);
}

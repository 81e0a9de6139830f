// What the daemon and a keeper say to each other. A keeper outlives upgrades, so this only ever gains fields.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

// A keeper opens with a Request for this command, whose arguments are a KeeperHello.
constexpr std::string_view keeper_command = "keeper";
// Starts the line that a keeper adds to its pane when the agent has ended.
constexpr std::string_view keeper_note = "[rig] The agent ended";

struct KeeperStatus {
  ProcessId agent;                 // The newest that was started; none has pid 0.
  std::optional<int> exit_status;  // Set once it has ended.
  Duration since_key = 24h;        // Since a person last typed in the pane.
  bool input_unread = false;       // The agent has yet to read some of what it was sent.
  std::string pasted;              // The label of the newest paste.
  bool submitted = false;          // Whether a submit followed it.
  bool typed_since = false;        // Whether a person's key followed it.

  bool running() const { return agent.pid != 0 && !exit_status; }
  void fields(auto& f) {
    f("agent", agent);
    f("exitStatus", exit_status);
    f("sinceKey", since_key);
    f("inputUnread", input_unread);
    f("pasted", pasted);
    f("submitted", submitted);
    f("typedSince", typed_since);
  }
};

struct KeeperHello {
  std::string address, token;
  KeeperStatus status;
  // The environment of the `rig up` that launched it. It holds secrets, so a keeper's memory is its only store.
  Environment environment;

  void fields(auto& f) {
    f("address", address);
    f("token", token);
    f("status", status);
    f("environment", environment);
  }
};

enum class OrderKind {
  start,
  hold_keys,     // Until released, a person's keys wait in the pane's terminal.
  paste,         // Refused unless keys are held.
  submit,        // Likewise.
  release_keys,  // Also happens by itself, if the daemon goes or takes too long.
  end_agent,     // And all that it started. The pane stays, for another.
  quit,          // Ends all that the agent started, then the keeper and so its pane.
  goodbye,       // The daemon is leaving on purpose.
};
constexpr auto names_of(OrderKind) {
  return std::array{"start", "hold-keys", "paste", "submit", "release-keys", "end-agent", "quit", "goodbye"};
}

struct Order {
  OrderKind kind = OrderKind::release_keys;
  std::string bytes, label;
  Arguments arguments;
  Environment environment, remembered;
  fs::path folder;
  std::optional<Duration> revive_after;  // With goodbye: a successor should be there by then.

  void fields(auto& f) {
    f("kind", kind);
    f("bytes", bytes);
    f("label", label);
    f("arguments", arguments);
    f("environment", environment);
    f("remembered", remembered);
    f("folder", folder);
    f("reviveAfter", revive_after);
  }
};

// Each order gets one answer, in order. `output` says that the screen may have changed.
enum class ReportKind { answer, output, exited };
constexpr auto names_of(ReportKind) { return std::array{"answer", "output", "exited"}; }

struct Report {
  ReportKind kind = ReportKind::answer;
  KeeperStatus status;
  std::string refusal;

  void fields(auto& f) {
    f("kind", kind);
    f("status", status);
    f("refusal", refusal);
  }
};

}  // namespace rig::api

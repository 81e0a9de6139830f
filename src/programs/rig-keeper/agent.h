// The agent, on a pseudo-terminal that the keeper relays to the pane. Standing in between is what lets rig type
// with no person's key in the middle, and know of output without polling.
#pragma once

#include "rig/api/keeper.h"
#include "rig/base/poll.h"
#include "rig/base/terminal.h"

namespace rig::keeper {

using Deadline = std::optional<Steady::time_point>;

inline Deadline earliest(Deadline a, Deadline b) { return a && (!b || *a < *b) ? a : b; }
inline bool is_due(Deadline deadline) { return deadline && *deadline <= Steady::now(); }

class Agent {
 public:
  explicit Agent(std::string address) : address_(std::move(address)) {}

  void start(const api::Order& order);
  // Asks it to end, then insists. What it started goes the same way.
  void stop();
  // Collects ended processes. True if the agent itself was among them.
  bool reap();
  bool all_gone() const { return !children_; }

  void hold_keys();
  void release_keys() { keys_held_until_.reset(); }
  bool holds_keys() const { return keys_held_until_.has_value(); }
  void type(const api::Order& order);
  void resize() const { copy_terminal_size(standard_input, terminal_.master.get()); }

  // What to wait for: the person's keys, the agent's output, and room for its input.
  Wait keys() const;
  Wait output() const { return {.fd = terminal_.master.get()}; }
  Wait input() const { return {.fd = input_.empty() ? -1 : terminal_.master.get(), .write = true}; }
  Deadline deadline() const { return earliest(keys_held_until_, next_signal_at_); }

  // False once the pane has gone.
  bool relay_keys();
  bool relay_output() const;
  void relay_input();
  void on_deadline();

  api::KeeperStatus status() const;

 private:
  void signal_descendants(SignalKind signal);

  std::string address_;
  PseudoTerminal terminal_;
  api::KeeperStatus status_;
  std::string input_;
  bool children_ = false;
  Deadline last_key_, keys_held_until_, next_signal_at_;
  SignalKind next_signal_ = SignalKind::hang_up;
};

}  // namespace rig::keeper

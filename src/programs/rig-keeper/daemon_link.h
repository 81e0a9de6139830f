// A keeper's connection to the daemon. If the daemon dies, this has it started again, so that a team goes on
// with nobody there.
#pragma once

#include "agent.h"
#include "rig/base/socket.h"

namespace rig::keeper {

class DaemonLink {
 public:
  explicit DaemonLink(Home home) : home_(std::move(home)) {}

  bool connected() const { return static_cast<bool>(socket_); }
  Wait orders() const { return {.fd = socket_.get()}; }
  Deadline deadline() const { return retry_at_; }

  void connect(const api::KeeperHello& hello);
  // Starts a daemon if one is wanted, and plans the next try.
  void on_no_daemon(const fs::path& mailbox);
  void expect_loss(std::optional<Duration> revive_after);

  // Finding the connection closed leaves `connected` false.
  std::vector<api::Order> receive();
  void send(const api::Report& report) const;

 private:
  Home home_;
  Fd socket_, starting_;
  LineBuffer received_;
  Deadline retry_at_ = Steady::now();
  Deadline revive_from_ = Steady::now();  // None after `daemon stop`.
  Duration pause_{};
};

}  // namespace rig::keeper

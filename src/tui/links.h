// The dashboard's two ways to the daemon. Neither ever makes the screen wait.
#pragma once

#include <memory>

#include "rig/base/poll.h"
#include "rig/base/socket.h"
#include "rig/cli/client.h"
#include "rig/tui/model.h"

namespace rig::tui {

// Follows the daemon, and connects again when one is back. It never starts one: after a crash the seats'
// keepers do that, and otherwise a person has stopped it.
class Feed {
 public:
  explicit Feed(const Home& home) : address_(home.socket()) {}

  Wait wait() const { return {.fd = socket_.get()}; }
  Wait wait_to_send() const { return {.fd = unsent_.empty() ? -1 : socket_.get(), .write = true}; }
  // When `exchange` must be called, even if nothing is ready.
  std::optional<Steady::time_point> deadline() const;
  // Gives the model what has arrived, and tells the daemon the model's focus. Throws if the daemon refuses.
  void exchange(Model& model);

 private:
  void connect();
  bool receive(Model& model);

  fs::path address_;
  Fd socket_;
  LineBuffer received_;
  std::string unsent_;
  api::Focus told_;
  Steady::time_point retry_at_;
  Steady::duration pause_{};
};

// Runs each job on a thread of its own.
class Jobs {
 public:
  explicit Jobs(const cli::Client& client);

  Wait wait() const;
  void start(const Job& job);
  void collect(Model& model);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace rig::tui

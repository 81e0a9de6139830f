// All that the daemon holds, as its handlers see it.
#pragma once

#include "rig/brain/archive.h"
#include "rig/brain/brain.h"
#include "rig/daemon/queue_watch.h"
#include "rig/daemon/router.h"
#include "rig/delivery/brake.h"
#include "rig/task/foreman.h"

namespace rig::daemon {

class Daemon : public seat::World {
 public:
  Daemon(Loop& event_loop, Home folders);

  // Stops the loop once the caller's answer is out. Keepers start another daemon only after `revive_after`.
  void leave(std::optional<Duration> revive_after);
  bool leaving() const { return leaving_; }

  // How a stored message fares, once it has arrived or is found held.
  Task<api::Delivery> delivery_of(std::string message, std::string address) const;

  brain::Brain brain{loop, home, store};
  brain::Archive archive{loop, home};
  seat::Teams teams;
  QueueWatch queue_watch{*this, teams};
  delivery::Brake brake;
  task::Foreman foreman{*this, teams, brain};
  Signal settings_changed{loop};
  Router router;
  const Build build = Build::installed();
  const Time started = now();

 private:
  Task<> finish(std::optional<Duration> revive_after);

  bool leaving_ = false;
};

// A while after seats have been active, reads what they said into the search index.
Task<> keep_memory(Daemon& daemon);

// Holds the daemon's lock, opens its state, reports on standard output, and serves until it is stopped.
int run_daemon(const Home& home);

}  // namespace rig::daemon

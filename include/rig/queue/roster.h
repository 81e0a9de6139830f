// All that the queue knows of seats, and of the time that rig has been watching them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rig/api/states.h"
#include "rig/base/clock.h"

namespace rig::queue {

struct SeatFacts {
  api::SeatState state = api::SeatState::unknown;
  Duration in_state_for{};            // Without time spent suspended.
  std::optional<Time> team_up_since;  // Nothing while its team is down.
  std::string parent;                 // The seat that delegates to it, if any.
  std::string escalates_to;
};

class Roster {
 public:
  virtual ~Roster() = default;
  // Nothing if there is no such seat.
  virtual std::optional<SeatFacts> find(const std::string& address) const = 0;
};

// The time in which a seat could have acted: since the daemon started, and with the machine awake.
class Uptime {
 public:
  explicit Uptime(Time started, Steady::time_point steady = {})
      : started_(started), seen_(started), steady_(steady) {}

  // The steady clock stands still during a suspension, so one shows as the wall clock running ahead of it.
  void observe(Time now, Steady::time_point steady);
  // Up to the last observation.
  Duration since(Time then) const;
  Time now() const { return seen_; }

 private:
  struct Gap {
    Time from, to;
  };

  Time started_, seen_;
  Steady::time_point steady_;
  std::vector<Gap> gaps_;
};

}  // namespace rig::queue

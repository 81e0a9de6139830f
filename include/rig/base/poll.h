// Waiting on a few descriptors, for programs too small for the event loop.
#pragma once

#include <optional>
#include <span>

#include "rig/base/clock.h"

namespace rig {

struct Wait {
  int fd = -1;  // A negative one is skipped.
  bool write = false;
  bool ready = false;
};

// False if the deadline came first.
bool wait_for_any(std::span<Wait> waits, std::optional<Steady::time_point> deadline = std::nullopt);
bool wait_until_readable(int fd, std::optional<Steady::time_point> deadline = std::nullopt);

// Spaces out the checks of a condition that has no descriptor to wait on.
class Backoff {
 public:
  Backoff(Steady::duration first, Steady::duration longest) : delay_(first), longest_(longest) {}
  void pause();

 private:
  Steady::duration delay_, longest_;
};

}  // namespace rig

#include "rig/queue/roster.h"

#include <algorithm>

namespace rig::queue {
namespace {

// Less than this is the two clocks being read at different moments, or adjusted.
constexpr Duration shortest_gap = 1s;

}  // namespace

void Uptime::observe(Time now, Steady::time_point steady) {
  const Duration missed = now - seen_ - std::chrono::floor<Duration>(steady - steady_);
  // Nothing says where in the interval it fell. Taking it to be the end never makes a row look older.
  if (missed >= shortest_gap) gaps_.push_back({now - missed, now});
  started_ = std::min(started_, now);  // The clock was set back.
  seen_ = now;
  steady_ = steady;
}

Duration Uptime::since(Time then) const {
  const Time from = std::max(then, started_);
  Duration counted = seen_ - from;
  for (auto gap = gaps_.rbegin(); gap != gaps_.rend() && gap->to > from; ++gap) {
    counted -= std::max(std::min(gap->to, seen_) - std::max(gap->from, from), 0ms);
  }
  return std::max(counted, 0ms);
}

}  // namespace rig::queue

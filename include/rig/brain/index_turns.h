// Turns at an index. Once nobody has asked for one in a while, the index's memory goes back to the system.
#pragma once

#include <functional>

#include "rig/base/loop.h"

namespace rig::brain {

class IndexTurns {
 public:
  // `free_memory` is called on the loop, between turns.
  IndexTurns(Loop& loop, std::function<void()> free_memory, Steady::duration lull = 1min)
      : loop_(&loop), turns_(loop), free_memory_(std::move(free_memory)), lull_(lull) {}
  IndexTurns(const IndexTurns&) = delete;
  IndexTurns& operator=(const IndexTurns&) = delete;

  Task<Loop::Guard> take();

 private:
  void await_lull();

  Loop* loop_;
  Turns turns_;
  std::function<void()> free_memory_;
  Steady::duration lull_;
  Loop::Guard timer_;
};

}  // namespace rig::brain

// Follows the tokens that a seat uses. It reads only after the agent has done something, and off the loop.
#pragma once

#include "rig/seat/fullness.h"
#include "rig/seat/seat.h"
#include "rig/seat/token_tally.h"

namespace rig::seat {

class Meter {
 public:
  Meter(World& world, Seat& seat) : world_(&world), seat_(&seat), reading_(world.loop) {}

  // The transcript may have grown. It is read in a moment.
  void touch();
  // Reads it now. A failure is logged, and the same part is read again next time.
  Task<> read();
  // Of the present conversation, once its model has answered.
  std::optional<Context> context() const;

 private:
  void follow_conversation();
  Task<> count();

  World* world_;
  Seat* seat_;
  Turns reading_;
  Loop::Guard timer_;

  Conversation conversation_;
  std::string task_;
  std::shared_ptr<const runtime::Runtime> runtime_;
  std::optional<fs::path> transcript_;
  TokenTally tally_;
  int64_t likely_window_ = runtime::usual_window;
};

}  // namespace rig::seat

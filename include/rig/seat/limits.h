// What a seat does at a limit: it finds out when that ends, and carries on by itself then.
#pragma once

#include "rig/seat/seat.h"

namespace rig::seat {

class Limits {
 public:
  Limits(World& world, Seat& seat) : world_(&world), seat_(&seat) {}

  // After a hook or a change of state.
  void review();
  // A prompt has gone in, or the conversation is another, so a limit on the screen is a new one.
  void forget();
  // A person says that it is over.
  Task<> lift();
  // When the agent said that the usage limit on its screen ends.
  std::optional<Time> resets() const;

 private:
  Task<> begin_spell();

  World* world_;
  Seat* seat_;
  Loop::Guard timer_;
};

}  // namespace rig::seat

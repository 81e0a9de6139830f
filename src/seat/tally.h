// Tells the caller which seats a command is still waiting for.
#pragma once

#include <span>

#include "rig/seat/lifecycle.h"

namespace rig::seat {

class Tally {
 public:
  // `doing` is "Starting" or the like.
  Tally(const Asker& asker, std::string_view doing, std::span<Seat* const> seats);
  void finished(const Seat& seat);

 private:
  void report() const;

  const Asker* asker_;
  std::string_view doing_;
  size_t total_;
  std::vector<std::string> awaited_;
};

}  // namespace rig::seat

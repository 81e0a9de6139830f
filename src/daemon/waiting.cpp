#include "waiting.h"

#include "rig/seat/succession.h"

namespace rig::daemon {

Task<bool> wait_for_state(const Call& call, seat::Seat& seat, const std::vector<api::SeatState>& states,
                          std::optional<Duration> limit) {
  const auto deadline = limit ? Steady::now() + *limit : Steady::time_point::max();
  const auto reached = [&] {
    const bool hands_over = seat.succession().holds_messages() && !seat.succession().is_held_up();
    const bool about_to_work =
        seat.state() == api::SeatState::idle && (seat.courier().is_moving() || hands_over);
    return !about_to_work && std::ranges::find(states, seat.state()) != states.end();
  };
  co_await seat.pane().look();
  while (!reached()) {
    if (Steady::now() >= deadline || seat.team() == nullptr || call.abandoned()) co_return false;
    co_await seat.pane().changed().wait_until(std::min(deadline, Steady::now() + abandonment_check));
  }
  co_return true;
}

}  // namespace rig::daemon

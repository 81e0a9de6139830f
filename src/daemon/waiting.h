#pragma once

#include "rig/daemon/call.h"

namespace rig::daemon {

// How soon a request that waits notices that its caller has gone.
constexpr auto abandonment_check = 5s;

// False if the time ran out, or the caller or the seat went.
// A seat with messages on their way is not idle yet.
Task<bool> wait_for_state(const Call& call, seat::Seat& seat, const std::vector<api::SeatState>& states,
                          std::optional<Duration> limit);

}  // namespace rig::daemon

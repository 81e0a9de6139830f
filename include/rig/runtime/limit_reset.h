// When a usage limit ends, from the words in which an agent says so.
#pragma once

#include <optional>

#include "rig/base/clock.h"

namespace rig::runtime {

// Reads "try again at 4:29 PM", "resets Jan 7, 3pm (UTC)", "try again in ~53 min" and the like. A time is local
// unless it is marked as UTC. Nothing if the notice names no time, or one that has just passed.
std::optional<Time> limit_reset_in(std::string_view notice, Time time);

}  // namespace rig::runtime

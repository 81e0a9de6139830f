// How a message looks to the agent. It starts with a fixed prefix and ends with its id and a newline, so that a
// leading `!` or `/` and a trailing `\` or `@x` mean nothing.
#pragma once

#include <span>

#include "rig/store/messages.h"

namespace rig::delivery {

// A slash command stays bare.
std::string envelope(const store::Message& message);
std::string envelopes(std::span<const store::Message> batch);

// Those of `waiting` (oldest first) that go out together now. A message that is not due yet also keeps back its
// sender's later ones.
std::vector<store::Message> next_batch(std::span<const store::Message> waiting, Time time);

}  // namespace rig::delivery

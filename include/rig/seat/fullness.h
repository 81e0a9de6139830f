// When a conversation should hand over.
#pragma once

#include "rig/spec/team.h"

namespace rig::seat {

// In tokens.
struct Context {
  int64_t used = 0;
  int64_t first = 0;  // At the model's first answer.
  int64_t window = 0;
  bool window_is_known = false;  // The agent gave it. Otherwise it is worked out from the model's name.
};

// `due`: at the end of the turn. `urgent`: a running turn is asked to wrap up. `brimming`: another prompt
// would be refused or make the agent compact, so there is no note.
enum class Fullness { roomy, due, urgent, brimming };

int64_t threshold_of(const spec::HandoverRule& rule, const Context& context);
// A conversation that took over must have grown by half the threshold, or a large briefing would loop.
Fullness fullness_of(const spec::HandoverRule& rule, const Context& context, bool took_over);
// Whether it has done enough for another handover to be progress, though that is not due.
bool has_done_work(const spec::HandoverRule& rule, const Context& context);

}  // namespace rig::seat

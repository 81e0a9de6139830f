// Which verb takes a row from which state to which, and who may use it. Nothing here touches the database.
#pragma once

#include "rig/api/queue_row.h"

namespace rig::queue {

using api::RowState;
using api::Verb;

// The state that the row is in afterwards. Throws, with what to do instead, if the table forbids the change.
RowState decide(const api::Row& row, Verb verb, std::string_view actor);

// The verb that `queue update --state` stands for.
Verb verb_towards(RowState from, RowState to);

struct Closure {
  std::optional<api::ClosureReason> reason;
  std::optional<std::string> target;
};

// What was given, with the state's usual reason as the default. Throws if it does not suit the state.
Closure closure_for(RowState state, Closure given);

// How long a claim may last. A tier that rig does not know is just a label.
std::optional<Duration> time_allowed(std::string_view tier);

}  // namespace rig::queue

// What a team file says of tokens: when a seat hands over, and what the team may spend.
#pragma once

#include "rig/spec/team.h"
#include "shape.h"

namespace rig::spec {

Key budget_key();
Key handover_at_key();
Key compaction_strategy_key();

std::optional<int64_t> read_budget(const Node& root);
// Puts what this layer says over what the seat had.
void read_handover(const Node& layer, HandoverRule& rule);

}  // namespace rig::spec

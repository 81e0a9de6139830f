// OpenRig's options that reshape what `rig ps` lists. They go by the JSON field names.
#pragma once

#include "rig/api/seats.h"

namespace rig::api {

// Applies --filter, --summary, --limit and --fields, in that order.
Ps::Reply shape(const Ps& request, std::vector<TeamLine> teams);
Ps::Reply shape(const Ps& request, std::vector<SeatLine> seats);

}  // namespace rig::api

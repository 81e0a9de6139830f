// What a seat is doing, as everything above the runtimes sees it.
#pragma once

#include "rig/base/names.h"

namespace rig::api {

// `limited`: a usage limit, a full context, or logged out.
enum class SeatState { starting, idle, working, draft, dialog, limited, exited, stopped, unknown };
constexpr auto names_of(SeatState) {
  return std::array{"starting", "idle",   "working", "draft",  "dialog",
                    "limited",  "exited", "stopped", "unknown"};
}

}  // namespace rig::api

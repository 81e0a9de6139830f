#pragma once

#include "rig/base/names.h"

namespace rig {

// How a terminal is asked for its person's attention. Each sequence is followed by the bell.
enum class Alert { automatic, osc9, osc777, bell, none };
constexpr auto names_of(Alert) { return std::array{"auto", "osc9", "osc777", "bell", "none"}; }

}  // namespace rig

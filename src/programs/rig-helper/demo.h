#pragma once

#include "rig/api/machine.h"
#include "rig/cli/main.h"

namespace rig::helper {

api::Nothing demo(const api::Demo& request, const cli::Invocation& invocation);

}  // namespace rig::helper

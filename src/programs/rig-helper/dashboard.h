#pragma once

#include "rig/api/dashboard.h"
#include "rig/cli/main.h"

namespace rig::helper {

api::Nothing dashboard(const api::Tui& request, const cli::Invocation& invocation);

}  // namespace rig::helper

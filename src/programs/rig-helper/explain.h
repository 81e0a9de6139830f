#pragma once

#include "rig/api/panes.h"
#include "rig/cli/main.h"

namespace rig::helper {

api::Explanation explain(const api::Explain& request, const cli::Invocation& invocation);

}  // namespace rig::helper

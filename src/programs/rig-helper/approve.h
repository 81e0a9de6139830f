#pragma once

#include "rig/api/approvals.h"
#include "rig/cli/main.h"

namespace rig::helper {

api::Approve::Reply approve(const api::Approve& request, const cli::Invocation& invocation);

}  // namespace rig::helper

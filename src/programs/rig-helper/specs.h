// The handlers of the commands for team and agent files.
#pragma once

#include "rig/cli/main.h"

namespace rig::helper {

void add_spec_commands(std::vector<cli::LocalCommand>& commands);

}  // namespace rig::helper

#pragma once

#include "rig/cli/client.h"
#include "rig/tui/model.h"

namespace rig::tui {

// Runs the dashboard on our terminal until the person leaves. `offers` is what it suggests while there is no
// team.
void run_dashboard(const cli::Client& client, std::vector<Offer> offers);

}  // namespace rig::tui

// Fills in an outline's seats from the agents and files that they name.
#pragma once

#include "outline.h"

namespace rig::spec {

// Relative paths start from `team_folder`.
void resolve_seats(Outline& outline, const fs::path& team_folder, const LoadOptions& options,
                   Problems& problems);

}  // namespace rig::spec

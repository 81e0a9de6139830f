// What launching a team's seats would do on this machine, with nothing started or written.
#pragma once

#include "rig/api/specs.h"
#include "rig/spec/check.h"

namespace rig::helper {

// Only a warning, since the file may be meant for a machine that defines them.
void warn_of_unknown_runtimes(spec::Report& report, const Home& home);

// Adds what stands in the way of the seats' runtimes and programs.
void rehearse_team(spec::Report& report, const spec::LoadOptions& options);

// Adds the runtime's notes to `warnings`.
api::LaunchSketch rehearse_seat(const spec::Team& team, const spec::Seat& seat,
                                const spec::LoadOptions& options, std::vector<std::string>& warnings);

}  // namespace rig::helper

// What rig puts around any agent's launch line. A real launch and `rig spec show` both get it from here.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// The caller's variables, overridden by the team file's. Programs are looked up in these.
Environment with_team_variables(Environment caller, const spec::Seat& seat);

struct SeatPlaces {
  fs::path temporary, mailbox;
};
// What the agent gets besides.
void add_rig_variables(Environment& environment, const Home& home, const spec::Seat& seat,
                       const std::string& address, const SeatPlaces& places);

fs::path config_folder_of(const Runtime& runtime, const Environment& environment, const Home& home);

// The seat's launch wrapper, if it has one, then `arguments`. Throws if the wrapper cannot be run.
Arguments with_launch_wrapper(Arguments arguments, const spec::Seat& seat, const Environment& environment);

}  // namespace rig::runtime

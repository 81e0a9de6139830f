// A child that must not outlive this process.
#pragma once

#include "rig/base/process.h"

namespace rig {

// As `spawn`, but it gets SIGTERM when the calling thread ends, however that ends. What it forks does not.
// It needs all three streams, and exits with 127 if it cannot run.
int spawn_tethered(const Program& program, Streams streams);

// As `run`, but its whole process group is killed when this process ends, however that ends.
Finished run_tethered(const Program& program, std::string_view input, Duration limit);

}  // namespace rig

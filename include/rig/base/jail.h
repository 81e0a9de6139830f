// Running what a seat may have written, in a bubblewrap sandbox.
#pragma once

#include "rig/base/process.h"

namespace rig {

struct Mount {
  fs::path source, target;
  bool writable = false;
};

// Like `run`, with no input. The program can write only the writable mounts, which are made in order. It has no
// network, sees no other process, and can open no Unix socket, so it reaches neither tmux nor rig's daemon.
Finished run_jailed(const fs::path& bubblewrap, std::span<const Mount> mounts, const Program& program,
                    Duration limit);

}  // namespace rig

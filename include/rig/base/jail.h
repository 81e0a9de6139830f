// Running what a seat may have written, in a bubblewrap sandbox.
#pragma once

#include <functional>
#include <stop_token>

#include "rig/base/process.h"

namespace rig {

struct Mount {
  fs::path source, target;  // With no source, an empty folder hides the target.
  bool writable = false;
};

// Neither jail passes on the agents' logins, or the ways to the person's other programs.

// Like `run`, with no input. The program can write only the writable mounts, which are made in order. It has no
// network, sees no other process, and can open no Unix socket, so it reaches neither tmux nor rig's daemon.
Finished run_jailed(const fs::path& bubblewrap, std::span<const Mount> mounts, const Program& program,
                    Duration limit);

struct Jail {
  fs::path bubblewrap;
  std::vector<Mount> mounts;
  bool network = false;  // The machine's, in place of a loopback of its own.
};

// The same jail for a long command, whose two streams go to `on_output` as they come. When it returns, all that
// the program started has ended. It throws if the jail cannot be made.
Finished stream_jailed(const Jail& jail, const Program& program, Duration limit, const std::stop_token& stop,
                       const std::function<void(std::string_view)>& on_output);

}  // namespace rig

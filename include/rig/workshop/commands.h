// Running a team file's commands in a worktree, whose files a seat may have written. So they run in a jail.
#pragma once

#include <stop_token>

#include "rig/base/home.h"
#include "rig/spec/team.h"

namespace rig::workshop {

struct Bench {
  git::Worktree worktree;  // Its files are writable. Nothing of git's is.
  fs::path folder;         // Where commands start: the worktree, or a folder in it.
  fs::path scratch;        // Becomes their TMPDIR, and is removed again.
  Environment environment;
  spec::Sandbox sandbox;
  Home home;
  std::stop_token stop;  // Ends the command, and all that it started.
};

struct Ran {
  int status = 0;
  bool timed_out = false;
  Duration took{};
  std::string log;  // Both streams as they came, as valid text. Of a long one, the start and the end.
};

// These block. They throw if there is no sandbox to run in. Nothing that they start outlives them, or the
// daemon.

// With loopback of its own, and no other network.
Ran run_check(const Bench& bench, const spec::Check& check);
// With the network, unless the team has none. So run it only on a commit of the person's branch.
Ran run_setup(const Bench& bench, const std::string& command);

// Whether a file, relative to the top of the repository, is one that a pattern names or lies below one.
bool covers(std::span<const std::string> patterns, std::string_view file);

}  // namespace rig::workshop

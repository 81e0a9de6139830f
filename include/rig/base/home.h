// Where rig keeps things, and where its own programs are.
#pragma once

#include "rig/base/process.h"

namespace rig {

struct Home {
  fs::path state;   // The database, the socket and each seat's files.
  fs::path config;  // What the user writes: their own teams and runtimes.

  // RIG_HOME for both, or else the XDG folders.
  static Home current();

  // With the state, since XDG_RUNTIME_DIR is emptied at logout while a team runs on.
  fs::path socket() const { return state / "rigd.sock"; }
  fs::path database() const { return state / "rig.db"; }
  fs::path log() const { return state / "rigd.log"; }
  fs::path daemon_lock() const { return state / "rigd.lock"; }
  fs::path start_lock() const { return state / "start.lock"; }
  // Holds the link through which seats call `rig`, so that they follow an upgrade.
  fs::path bin() const { return state / "bin"; }
  // Likewise for keepers, which start the daemon again.
  fs::path daemon_link() const { return state / "rigd"; }
  fs::path seats() const { return state / "seats"; }
  fs::path worktrees() const { return state / "worktrees"; }
  fs::path agents() const { return state / "agents"; }        // For those with no folder of their own.
  fs::path artifacts() const { return state / "artifacts"; }  // Of tasks.
  fs::path caches() const { return state / "cache"; }         // Of the tools that sandboxed seats run.
  fs::path scratch() const { return state / "scratch"; }      // One folder for each task,
  fs::path passing() const { return state / "passing"; }      // each request about a task,
  fs::path temporary() const { return state / "tmp"; }        // and each git step of a team's worktree.

  std::vector<fs::path> folders() const {
    return {bin(), seats(), worktrees(), agents(), artifacts(), caches(), scratch(), passing(), temporary()};
  }
};

// rig's programs, found from the one that is running: PREFIX/bin/rig and PREFIX/libexec/rig/NAME.
fs::path client_program();
fs::path libexec_program(std::string_view name);

std::string_view version();

// Orders builds: by release, then by when the daemon's file was written.
struct Build {
  std::vector<int> release;
  int64_t written = 0;

  static Build installed();
  auto operator<=>(const Build&) const = default;
  void fields(auto& f) {
    f("release", release);
    f("written", written);
  }
};

}  // namespace rig

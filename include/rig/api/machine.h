// The daemon, and rig itself.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

struct DaemonInfo {
  std::optional<int> pid;
  std::string version;
  std::optional<Time> started;
  fs::path home;
  int seats = 0;

  void fields(auto& f) {
    bool running = pid.has_value();
    f("running", running);
    f("pid", pid);
    f("version", version);
    f("startedAt", started);
    f("home", home);
    f("runningSeats", seats);
  }
};
void render(const DaemonInfo& info, Page& page);
inline Exit exit_status(const DaemonInfo& info) { return info.pid ? Exit::done : Exit::failed; }

struct NoArguments {
  void describe(Params& /*p*/) {}
};

struct StartDaemon {
  static constexpr Doc doc{.name = "daemon start",
                           .summary = "Start the daemon; any command does so when it needs it",
                           .example = "rig daemon start",
                           .group = Group::machine};
  bool no_kernel = false;
  void describe(Params& p) {
    p.flag("no-kernel", no_kernel, "has no effect: only `rig up kernel` starts that team");
  }
  using Reply = DaemonInfo;
};

struct DaemonStatus : NoArguments {
  static constexpr Doc doc{.name = "daemon status",
                           .summary = "Say whether the daemon is running, without starting it",
                           .example = "rig daemon status",
                           .group = Group::machine,
                           .place = Place::client};
  using Reply = DaemonInfo;
};

struct DaemonStopped {
  std::optional<ProcessId> process;
  int seats = 0;

  void fields(auto& f) {
    f("stopped", process);
    f("runningSeats", seats);
  }
};
void render(const DaemonStopped& stopped, Page& page);

struct StopDaemon : NoArguments {
  static constexpr Doc doc{
      .name = "daemon stop",
      .summary = "Stop the daemon; agents keep running",
      .example = "rig daemon stop",
      .details = "Until the next command starts it again, no message goes out and nothing is swept.",
      .group = Group::machine,
      .place = Place::client,
      .audience = Audience::person};
  using Reply = DaemonStopped;
};

struct LogLines {
  std::vector<std::string> lines;
  void fields(auto& f) { f("lines", lines); }
};
void render(const LogLines& log, Page& page);

struct DaemonLogs {
  static constexpr Doc doc{.name = "daemon logs",
                           .summary = "Print the end of the daemon's log",
                           .example = "rig daemon logs --follow",
                           .group = Group::machine,
                           .place = Place::client};
  int lines = 100;
  bool follow = false;

  void describe(Params& p) {
    p.option("lines", lines, "how many lines").letter('n');
    p.flag("follow", follow, "go on printing new lines").letter('f');
  }
  using Reply = LogLines;
};

struct ServeMcp : NoArguments {
  static constexpr Doc doc{.name = "mcp serve",
                           .summary = "Offer rig's commands as MCP tools, on standard input and output",
                           .example = "claude mcp add rig -- rig mcp serve",
                           .group = Group::machine,
                           .place = Place::client};
  using Reply = Nothing;
};

struct Release {
  std::string version;
  void fields(auto& f) { f("version", version); }
};
inline void render(const Release& release, Page& page) { page.line("rig {}", release.version); }

struct Version : NoArguments {
  static constexpr Doc doc{.name = "version",
                           .summary = "Print rig's version",
                           .example = "rig --version",
                           .group = Group::machine,
                           .place = Place::client};
  using Reply = Release;
};

struct Demo {
  static constexpr Doc doc{
      .name = "demo",
      .summary = "Watch a scripted team at work; needs no agent, and leaves nothing behind",
      .example = "rig demo",
      .place = Place::helper};
  bool fast = false;
  void describe(Params& p) { p.flag("fast", fast, "make no pauses for reading"); }
  using Reply = Nothing;
};

}  // namespace rig::api

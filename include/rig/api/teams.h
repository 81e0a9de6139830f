// Starting, stopping and reshaping teams.
#pragma once

#include "rig/api/states.h"
#include "rig/api/wire.h"

namespace rig::api {

enum class LaunchStatus { resumed, fresh_primed, awaiting_decision, attention_required, failed };
constexpr auto names_of(LaunchStatus) {
  return std::array{"resumed", "fresh-primed", "awaiting-decision", "attention_required", "failed"};
}

// What a command does to a seat. `edited` and `dropped` seats run on as they are: the file now differs.
enum class Change { none, added, started, edited, dropped };
constexpr auto names_of(Change) { return std::array{"none", "added", "started", "edited", "dropped"}; }

struct Node {
  std::string address, logical_id, runtime;
  LaunchStatus status = LaunchStatus::failed;
  Change change = Change::started;
  fs::path program;
  std::string reason, remedy, last_output;
  std::optional<int> exit_status;

  void fields(auto& f) {
    f("canonicalSessionName", address);
    f("logicalId", logical_id);
    f("runtime", runtime);
    f("status", status);
    f("change", change);
    f("program", program);
    f("error", reason);
    f("remedy", remedy);
    f("exitStatus", exit_status);
    f("lastOutput", last_output);
  }
};

struct Workplace {
  fs::path folder;
  bool is_repository = false;
  std::string branch;
  int uncommitted = 0;

  void fields(auto& f) {
    f("cwd", folder);
    f("isRepository", is_repository);
    f("branch", branch);
    f("uncommittedFiles", uncommitted);
  }
};

struct Launched {
  std::string team, entry;
  bool plan = false;
  std::vector<Node> nodes;
  std::vector<Workplace> workplaces;
  std::vector<std::string> notes;

  void fields(auto& f) {
    f("rigName", team);
    f("entrySeat", entry);
    f("plan", plan);
    f("nodes", nodes);
    f("workplaces", workplaces);
    f("warnings", notes);
  }
};
void render(const Launched& launched, Page& page);
Exit exit_status(const Launched& launched);
void render(const std::vector<Launched>& teams, Page& page);
Exit exit_status(const std::vector<Launched>& teams);

constexpr Doc launching(Doc doc) {
  doc.audience = Audience::person;
  doc.needs_environment = true;
  return doc;
}

struct Up {
  static constexpr Doc doc = launching(
      {.name = "up",
       .summary = "Start a team, or bring it back with its conversations",
       .example = "rig up starter",
       .details =
           "Run it again after editing the team's file: new seats start, and running ones are left alone.\n"
           "In another repository it starts a second team, named after that repository."});
  std::string source, name, accept;
  std::optional<fs::path> cwd;
  std::vector<std::string> fresh;
  bool plan = false, yes = false, existing = false, worktree = false;

  void describe(Params& p) {
    p.argument("source", source,
               "a team file, a library team, or a team that ran before; else the nearest rig.yaml");
    p.option("cwd", cwd, "the folder that every seat works in").path();
    p.option("name", name, "call the team this");
    p.flag("worktree", worktree, "let a new team work in a git worktree of its own, apart from your checkout");
    p.option("fresh", fresh, "give these seats a new conversation");
    p.flag("plan", plan, "show what would happen, and change nothing");
    p.flag("yes", yes, "accept whatever the file runs, loads or opens up");
    p.option("accept", accept, "accept only the list that came with this code");
    p.flag("existing", existing, "bring back the team of that name as it was, without reading its file");
  }
  using Reply = Launched;
};

struct Start {
  static constexpr Doc doc = launching({.name = "start",
                                        .summary = "Bring back every team that was running before a reboot",
                                        .example = "rig start",
                                        .group = Group::teams});
  void describe(Params& /*p*/) {}
  using Reply = std::vector<Launched>;
};

struct LaunchSeats {
  static constexpr Doc doc = launching({.name = "launch",
                                        .summary = "Start some seats, and leave the rest",
                                        .example = "rig launch dev-review",
                                        .group = Group::teams});
  std::string target, seat;
  std::vector<std::string> seats;
  bool fresh = false, restart = false, plan = false;

  void describe(Params& p) {
    p.argument("target", target, "a seat, or a team").required();
    p.argument("seat", seat, "a seat of that team");
    p.option("seats", seats, "several seats of that team");
    p.flag("restart", restart, "end a running agent first, so that edits to its seat take effect");
    p.flag("fresh", fresh, "begin a new conversation");
    p.flag("plan", plan, "show what would happen, and change nothing");
  }
  using Reply = Launched;
};

struct Grow {
  static constexpr Doc doc = launching({.name = "grow",
                                        .summary = "Add seats to a team, and start them",
                                        .example = "rig grow starter docs --runtime codex",
                                        .details = "The team's file is not edited; `rig export` writes one.",
                                        .group = Group::teams});
  std::string rig, pod, new_pod, runtime = "claude-code";
  std::vector<std::string> members;
  std::optional<fs::path> cwd;

  void describe(Params& p) {
    p.argument("rig", rig, "the team").required();
    p.argument("members", members, "the new seats' ids").required();
    p.option("pod", pod, "their pod, if the team has several");
    p.option("new-pod", new_pod, "a new pod for them");
    p.option("runtime", runtime, "their agent");
    p.option("cwd", cwd, "their folder, if not the team's").path();
  }
  using Reply = Launched;
};

struct Stopped {
  std::string team, snapshot;
  int sessions_killed = 0;
  bool deleted = false;
  std::vector<std::string> mid_turn, errors, notes;

  void fields(auto& f) {
    bool already_stopped = sessions_killed == 0;
    f("rigName", team);
    f("rigId", team);
    f("snapshotId", snapshot);
    f("sessionsKilled", sessions_killed);
    f("alreadyStopped", already_stopped);
    f("deleted", deleted);
    f("midTurn", mid_turn);
    f("notes", notes);
    f("errors", errors);
  }
};
void render(const Stopped& stopped, Page& page);
inline Exit exit_status(const Stopped& stopped) { return stopped.errors.empty() ? Exit::done : Exit::failed; }

struct Down {
  static constexpr Doc doc{.name = "down",
                           .summary = "Stop a team; `rig up` brings its conversations back",
                           .example = "rig down starter",
                           .details = "It ends only panes that rig made, and all that their agents started.",
                           .audience = Audience::person};
  std::string rig, fallback;
  bool snapshot = false, remove = false, force = false;

  void describe(Params& p) {
    p.argument("rig", rig, "the team, if not this repository's");
    p.flag("snapshot", snapshot, "has no effect: a snapshot is always taken");
    p.flag("delete", remove, "also forget the team");
    p.option("fallback", fallback, "with --delete: who gets its open rows, a seat or human");
    p.flag("force", force, "has no effect: nothing is asked");
  }
  using Reply = Stopped;
};

struct Removed {
  std::string team, fallback;
  std::vector<std::string> seats;
  int rows_moved = 0;

  void fields(auto& f) {
    f("rigName", team);
    f("removed", seats);
    f("fallback", fallback);
    f("rowsMoved", rows_moved);
  }
};
void render(const Removed& removed, Page& page);

struct Remove {
  static constexpr Doc doc{.name = "remove",
                           .summary = "End a seat, and take it out of its team",
                           .example = "rig remove starter docs --fallback build",
                           .group = Group::teams,
                           .audience = Audience::person};
  std::string rig, seat, fallback;

  void describe(Params& p) {
    p.argument("rig", rig, "the team");
    p.argument("seat", seat, "the seat").required();
    p.option("fallback", fallback, "who gets its open rows, a running seat or human");
  }
  using Reply = Removed;
};

struct Shrink {
  static constexpr Doc doc{.name = "shrink",
                           .summary = "End a pod's seats, and take them out of their team",
                           .example = "rig shrink factory review --fallback lead",
                           .group = Group::teams,
                           .audience = Audience::person};
  std::string rig, pod, fallback;

  void describe(Params& p) {
    p.argument("rig", rig, "the team").required();
    p.argument("pod", pod, "the pod").required();
    p.option("fallback", fallback, "who gets their open rows, a running seat or human");
  }
  using Reply = Removed;
};

struct Exported {
  std::string team, yaml;
  void fields(auto& f) {
    f("rigName", team);
    f("yaml", yaml);
  }
};
inline void render(const Exported& exported, Page& page) { page.text(exported.yaml); }

struct Export {
  static constexpr Doc doc{.name = "export",
                           .summary = "Print a team, as it is now, as a team file",
                           .example = "rig export starter > rig.yaml",
                           .group = Group::teams,
                           .audience = Audience::person};
  std::string rig;
  void describe(Params& p) { p.argument("rig", rig, "the team, if not this repository's"); }
  using Reply = Exported;
};

struct SnapshotLine {
  std::string id, team, cause;
  Time at;
  int seats = 0;

  void fields(auto& f) {
    f("snapshotId", id);
    f("rigName", team);
    f("kind", cause);
    f("createdAt", at);
    f("nodeCount", seats);
  }
};
void render(const SnapshotLine& snapshot, Page& page);
void render(const std::vector<SnapshotLine>& snapshots, Page& page);

struct TakeSnapshot {
  static constexpr Doc doc{.name = "snapshot",
                           .summary = "Record a team's seats and which conversation each has",
                           .example = "rig snapshot starter",
                           .details = "A snapshot holds no queue rows, files or conversation text.",
                           .group = Group::teams,
                           .audience = Audience::person};
  std::string rig;
  void describe(Params& p) { p.argument("rig", rig, "the team, if not this repository's"); }
  using Reply = SnapshotLine;
};

struct ListSnapshots {
  static constexpr Doc doc{.name = "snapshot list",
                           .summary = "List snapshots, newest first",
                           .example = "rig snapshot list starter",
                           .group = Group::teams};
  std::string rig;
  void describe(Params& p) { p.argument("rig", rig, "only this team's"); }
  using Reply = std::vector<SnapshotLine>;
};

struct Restore {
  static constexpr Doc doc = launching({.name = "restore",
                                        .summary = "Bring a stopped team back as a snapshot had it",
                                        .example = "rig restore snap-20270104093000-1a2b",
                                        .details = "For the team as it last was, `rig up` is enough.",
                                        .group = Group::teams});
  std::string snapshot, rig;
  std::vector<std::string> fresh;

  void describe(Params& p) {
    p.argument("snapshot", snapshot, "from `rig snapshot list`").required();
    p.option("rig", rig, "the team that it must belong to");
    p.option("fresh", fresh, "give these seats a new conversation");
  }
  using Reply = Launched;
};

}  // namespace rig::api

// What is stored of teams and seats: enough to adopt them after the daemon's death, and to bring them back
// after the machine's.
#pragma once

#include "rig/api/teams.h"
#include "rig/git/team_branch.h"
#include "rig/spec/team.h"
#include "rig/store/database.h"
#include "rig/tmux/panes.h"

namespace rig::seat {

struct TeamRecord {
  spec::Team team;
  std::string declared_name;  // In its file; `team.name` differs for a second team.
  Time read_at;               // When that file was last read.
  fs::path called_from;
  std::optional<fs::path> folder;  // --cwd
  fs::path repository;             // Or the plain folder, where there is none.
  bool running = false;            // From `up` until `down`, whatever becomes of its seats.
  std::vector<std::string> grown;  // Seats that were never in its file.
  // Of its environment, only what holds no secret: PATH, the agents' folders, and the other variables' names.
  Environment kept;
  std::vector<std::string> variable_names;
  std::optional<git::TeamWorktree> worktree;  // --worktree

  void fields(auto& f) {
    f("team", team);
    f("declaredName", declared_name);
    f("readAt", read_at);
    f("calledFrom", called_from);
    f("folder", folder);
    f("repository", repository);
    f("running", running);
    f("grown", grown);
    f("kept", kept);
    f("variableNames", variable_names);
    f("worktree", worktree);
  }
};

// Whether a team's messages wait. It is apart from its record, which `up` and `restore` replace.
struct TeamHold {
  bool paused = false;
  int64_t spent = 0;  // Tokens, against its budget.

  void fields(auto& f) {
    f("paused", paused);
    f("spent", spent);
  }
};

struct Conversation {
  std::string id;
  std::string runtime;
  fs::path config;                // The agent's folder that holds it.
  bool has_history = false;       // A prompt has gone in, so there is something to lose.
  std::optional<Time> took_over;  // If a handover began it.

  void fields(auto& f) {
    f("id", id);
    f("runtime", runtime);
    f("config", config);
    f("hasHistory", has_history);
    f("tookOver", took_over);
  }
};

// Where a running seat is.
struct Presence {
  std::string token;  // Tells this pane's keeper from that of a launch that was abandoned.
  ProcessId keeper;
  tmux::Server server;
  tmux::Pane pane;
  fs::path program;
  Time launched;
  ProcessId former_agent;  // For as long as the keeper reports this one, the launch has not reached it.
  int crashes = 0;         // In a row.
  bool became_ready = false;
  bool unconfined = false;        // As the agent was started, whatever the team file has said since.
  std::optional<int> hook_depth;  // At which the seat's own agent fires its hooks.

  void fields(auto& f) {
    f("token", token);
    f("keeper", keeper);
    f("server", server);
    f("pane", pane);
    f("program", program);
    f("launched", launched);
    f("formerAgent", former_agent);
    f("crashes", crashes);
    f("becameReady", became_ready);
    f("unconfined", unconfined);
    f("hookDepth", hook_depth);
  }
};

// Another agent than the team file names. It lapses when the file no longer names `from`.
struct Move {
  std::string from, runtime, model;

  void fields(auto& f) {
    f("from", from);
    f("runtime", runtime);
    f("model", model);
  }
};

// due -> asked (for a note) -> noted -> switching (the old agent is ended, and the new one started) -> none.
enum class HandoverStage { none, due, asked, noted, switching };
constexpr auto names_of(HandoverStage) { return std::array{"none", "due", "asked", "noted", "switching"}; }

struct Handover {
  HandoverStage stage = HandoverStage::none;
  std::string actor, reason;
  std::string runtime, model;  // The successor's, if they were named.
  std::string request;         // The message that asks for the note.
  bool has_note = false;
  bool unfinished = false;       // It interrupted a turn, which the successor is to carry on.
  bool note_is_persons = false;  // They gave it, or did without one.
  bool at_limit = false;         // The model may not have read the last messages.
  // What a successor that does not start leads back to.
  Conversation predecessor;
  std::optional<Move> predecessor_move;
  ProcessId predecessor_agent;

  void fields(auto& f) {
    f("stage", stage);
    f("actor", actor);
    f("reason", reason);
    f("runtime", runtime);
    f("model", model);
    f("request", request);
    f("hasNote", has_note);
    f("unfinished", unfinished);
    f("noteIsPersons", note_is_persons);
    f("atLimit", at_limit);
    f("predecessor", predecessor);
    f("predecessorMove", predecessor_move);
    f("predecessorAgent", predecessor_agent);
  }
};

struct HandoverHistory {
  int completed = 0;
  int failed = 0;  // In a row.
  Time last_failed;
  std::string failure;

  void fields(auto& f) {
    f("completed", completed);
    f("failed", failed);
    f("lastFailed", last_failed);
    f("failure", failure);
  }
};

// A limit that the agent has reached.
struct LimitSpell {
  Time ends;
  bool announced = false;  // The agent named that time. Otherwise it is only when rig tries again.

  void fields(auto& f) {
    f("ends", ends);
    f("announced", announced);
  }
};

struct SeatRecord {
  std::string address;
  std::string key;      // Names its folder. Short, since agents make sockets in their TMPDIR.
  bool wanted = false;  // Nobody has stopped it, or quit its agent.
  bool paused = false;
  bool ever_ran = false;
  bool mid_turn = false;
  int cut_turns = 0;  // That errors have ended, in a row.
  api::LaunchStatus last_launch = api::LaunchStatus::fresh_primed;
  Conversation conversation;
  std::vector<Conversation> earlier;
  std::string checkpoint;
  Presence presence;
  std::optional<Move> move;
  Handover handover;
  HandoverHistory handovers;
  std::optional<LimitSpell> limit;

  void fields(auto& f) {
    f("address", address);
    f("key", key);
    f("wanted", wanted);
    f("paused", paused);
    f("everRan", ever_ran);
    f("midTurn", mid_turn);
    f("cutTurns", cut_turns);
    f("lastLaunch", last_launch);
    f("conversation", conversation);
    f("earlier", earlier);
    f("checkpoint", checkpoint);
    f("presence", presence);
    f("move", move);
    f("handover", handover);
    f("handovers", handovers);
    f("limit", limit);
  }
};

struct Snapshot {
  api::SnapshotLine line;
  TeamRecord team;
  std::vector<SeatRecord> seats;

  void fields(auto& f) {
    f("line", line);
    f("team", team);
    f("seats", seats);
  }
};

void save(store::Database& database, const TeamRecord& team);
void save(store::Database& database, const SeatRecord& seat);
void forget_team(store::Database& database, std::string_view name);
void forget_seat(store::Database& database, std::string_view address);
std::vector<TeamRecord> load_teams(const store::Database& database);
std::optional<SeatRecord> load_seat(const store::Database& database, std::string_view address);
void save(store::Database& database, std::string_view team, const TeamHold& hold);
TeamHold load_hold(const store::Database& database, std::string_view team);

// Keeps the team's newest `kept`.
void save(store::Database& database, const Snapshot& snapshot, int kept);
std::optional<Snapshot> find_snapshot(const store::Database& database, std::string_view id);
// Newest first; every team's if `team` is empty.
std::vector<api::SnapshotLine> list_snapshots(const store::Database& database, std::string_view team);

}  // namespace rig::seat

// Looking at seats, and handling one at a time.
#pragma once

#include <algorithm>

#include "rig/api/states.h"
#include "rig/api/wire.h"

namespace rig::api {

struct SeatLine {
  std::string address, team, logical_id, pod, runtime;
  SeatState state = SeatState::stopped;
  Duration in_state{};
  std::string reason, remedy;
  std::optional<std::string> pane, conversation;
  std::optional<int> pid, exit_status;
  fs::path folder;
  bool paused = false;
  bool team_paused = false;
  bool unconfined = false;  // Its agent was started with `approval: full`.
  int held = 0;
  std::string held_reason;
  int pending = 0, in_progress = 0, blocked = 0;
  std::string work;
  std::optional<int64_t> context_used, context_window;  // In tokens, once its model has answered.
  std::optional<Time> limit_resets;                     // At a usage limit: when it carries on by itself.
  std::string handover;                                 // What one that is under way is doing.
  int handovers = 0;

  std::optional<int> context_percent() const {
    if (!context_used || context_window.value_or(0) <= 0) return std::nullopt;
    return static_cast<int>(*context_used * 100 / context_window.value_or(1));
  }
  bool is_live() const { return state != SeatState::stopped && state != SeatState::exited; }
  bool needs_person() const {
    return state == SeatState::dialog || (state == SeatState::limited && !limit_resets) ||
           state == SeatState::exited;
  }
  void fields(auto& f) {
    int64_t seconds = in_state / 1s;
    std::optional<int> percent = context_percent();
    bool has_work = pending + in_progress + blocked > 0;
    std::string session_status = is_live() ? "running" : std::string{name_of(state)};
    f("canonicalSessionName", address);
    f("rigName", team);
    f("logicalId", logical_id);
    f("podNamespace", pod);
    f("runtime", runtime);
    f("state", state);
    f("stateSeconds", seconds);
    f("sessionStatus", session_status);
    f("reason", reason);
    f("remedy", remedy);
    f("paneId", pane);
    f("conversationId", conversation);
    f("pid", pid);
    f("exitStatus", exit_status);
    f("cwd", folder);
    f("paused", paused);
    f("rigPaused", team_paused);
    f("unconfined", unconfined);
    f("heldMessages", held);
    f("heldReason", held_reason);
    f("hasAssignedWork", has_work);
    f("pendingWorkCount", pending);
    f("inProgressCount", in_progress);
    f("blockedCount", blocked);
    f("currentWork", work);
    f("contextTokens", context_used);
    f("contextWindow", context_window);
    f("contextPercent", percent);
    f("limitResetsAt", limit_resets);
    f("handover", handover);
    f("handoverCount", handovers);
  }
};
void render(const SeatLine& seat, Page& page);
void render(const std::vector<SeatLine>& seats, Page& page);

enum class TeamStatus { running, partial, stopped };
constexpr auto names_of(TeamStatus) { return std::array{"running", "partial", "stopped"}; }

struct TeamLine {
  std::string name;
  fs::path folder;
  std::vector<SeatLine> seats;

  int count(bool (*holds)(const SeatLine&)) const {
    return static_cast<int>(std::ranges::count_if(seats, holds));
  }
  TeamStatus status() const;
  void fields(auto& f) {
    auto team_status = status();
    auto total = seats.size();
    int running = count([](const SeatLine& seat) { return seat.is_live(); });
    int active = count([](const SeatLine& seat) { return seat.state == SeatState::working; });
    int with_work =
        count([](const SeatLine& seat) { return seat.pending + seat.in_progress + seat.blocked > 0; });
    int attention = count([](const SeatLine& seat) { return seat.needs_person(); });
    bool paused = !seats.empty() && seats.front().team_paused;
    f("rigId", name);
    f("name", name);
    f("rigName", name);
    f("status", team_status);
    f("paused", paused);
    f("cwd", folder);
    f("nodeCount", total);
    f("runningCount", running);
    f("activeCount", active);
    f("hasWorkCount", with_work);
    f("attentionCount", attention);
  }
};
void render(const std::vector<TeamLine>& teams, Page& page);

// What is left of a list once --fields, --filter, --limit or --summary has been applied.
struct Reshaped {
  RawJson json;
  std::function<void(Page&)> show;
};
inline void render(const Reshaped& reshaped, Page& page) { reshaped.show(page); }

}  // namespace rig::api

template <>
inline void rig::encode(JsonWriter& out, const api::Reshaped& value) {
  encode(out, value.json);
}

namespace rig::api {

struct Ps {
  static constexpr Doc doc{
      .name = "ps", .summary = "Show the teams, and what each seat is doing", .example = "rig ps --nodes"};
  std::string rig, session;
  bool nodes = false, all = false, active = false, full = false, summary = false;
  std::vector<std::string> fields, filters;
  std::optional<int> limit;

  void describe(Params& p) {
    p.flag("nodes", nodes, "a line for each seat, those of stopped teams too");
    p.option("rig", rig, "only this team");
    p.option("session", session, "only this seat");
    p.flag("active", active, "only seats that are working");
    p.flag("all-rigs", all, "for a seat: other teams too").letter('A');
    p.option("limit", limit, "at most this many lines");
    p.option("fields", fields, "only these fields, by their names in --json");
    p.option("filter", filters, "only lines where FIELD=VALUE, or name-prefix=TEXT for the team's name");
    p.flag("summary", summary, "only the counts");
    p.flag("full", full, "has no effect: --json always has every field");
  }
  using Reply = std::variant<std::vector<TeamLine>, std::vector<SeatLine>, Reshaped>;
};

struct SeatStatus {
  static constexpr Doc doc{.name = "seat status",
                           .summary = "Show one seat in full",
                           .example = "rig seat status build",
                           .group = Group::teams};
  std::string seat;
  void describe(Params& p) { p.argument("seat", seat, "the seat").required(); }
  using Reply = SeatLine;
};

struct StopSeat {
  static constexpr Doc doc{.name = "seat stop",
                           .summary = "End one seat's agent and pane; `rig launch` brings it back",
                           .example = "rig seat stop review",
                           .group = Group::teams,
                           .audience = Audience::person};
  std::string seat, reason;
  void describe(Params& p) {
    p.argument("seat", seat, "the seat").required();
    p.option("reason", reason, "for the event log");
  }
  using Reply = SeatLine;
};

struct PauseSeat {
  static constexpr Doc doc{.name = "seat pause",
                           .summary = "Hold a seat's messages, to have its pane to yourself",
                           .example = "rig seat pause build",
                           .group = Group::messages,
                           .audience = Audience::person};
  std::string seat;
  void describe(Params& p) { p.argument("seat", seat, "the seat").required(); }
  using Reply = SeatLine;
};

struct ResumeSeat : PauseSeat {
  static constexpr Doc doc{.name = "seat resume",
                           .summary = "Let a seat's messages out again, after a pause or a reply loop",
                           .example = "rig seat resume build",
                           .group = Group::messages,
                           .audience = Audience::person};
};

struct Wait {
  static constexpr Doc doc{.name = "wait",
                           .summary = "Wait until a seat is in some state",
                           .example = "rig wait build --until idle --timeout 10m",
                           .details = "A seat with messages still on their way does not count as idle.",
                           .group = Group::messages};
  std::string seat;
  std::vector<SeatState> until{SeatState::idle};
  std::optional<Duration> timeout;

  void describe(Params& p) {
    p.argument("seat", seat, "the seat").required();
    p.option("until", until, "any of");
    p.option("timeout", timeout, "fail after this long");
  }
  using Reply = SeatLine;
};

struct Identity {
  std::string address, team, logical_id, pod, member, runtime;
  fs::path folder;

  void fields(auto& f) {
    f("sessionName", address);
    f("rigId", team);
    f("rigName", team);
    f("logicalId", logical_id);
    f("podNamespace", pod);
    f("memberId", member);
    f("runtime", runtime);
    f("cwd", folder);
  }
};

struct Peer {
  std::string logical_id, address, runtime;
  SeatState state = SeatState::stopped;

  void fields(auto& f) {
    f("logicalId", logical_id);
    f("sessionName", address);
    f("runtime", runtime);
    f("state", state);
  }
};

struct EdgeLine {
  std::string kind, from, to;
  void fields(auto& f) {
    f("kind", kind);
    f("from", from);
    f("to", to);
  }
};

struct Self {
  struct Edges {
    std::vector<EdgeLine> outgoing, incoming;
    void fields(auto& f) {
      f("outgoing", outgoing);
      f("incoming", incoming);
    }
  };

  Identity identity;
  std::vector<Peer> peers;
  Edges edges;

  void fields(auto& f) {
    f("identity", identity);
    f("peers", peers);
    f("edges", edges);
  }
};
void render(const Self& self, Page& page);

struct WhoAmI {
  static constexpr Doc doc{.name = "whoami",
                           .summary = "Show who is calling, with a seat's teammates and edges",
                           .example = "rig whoami",
                           .group = Group::teams};
  std::string session;
  bool full = false;
  void describe(Params& p) {
    p.option("session", session, "describe this seat instead");
    p.flag("full", full, "has no effect: nothing is left out");
  }
  using Reply = Self;
};

struct Saved {
  std::string seat;
  void fields(auto& f) { f("sessionName", seat); }
};
inline void render(const Saved& saved, Page& page) { page.line("Saved the checkpoint of {}.", saved.seat); }

struct Checkpoint {
  static constexpr Doc doc{
      .name = "checkpoint",
      .summary = "Save a note for this seat's next conversation",
      .example = "rig checkpoint 'parser done; the lexer tests still fail'",
      .details = "A seat whose restore_policy is checkpoint_only starts with its last note.",
      .group = Group::teams};
  std::string text;
  void describe(Params& p) { p.argument("text", text, "the note").required().long_text(64 * kibibyte); }
  using Reply = Saved;
};

}  // namespace rig::api

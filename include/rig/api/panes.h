// What is in a seat's pane, and in its conversation.
#pragma once

#include "rig/api/following.h"
#include "rig/api/states.h"
#include "rig/api/wire.h"

namespace rig::api {

struct Whereabouts {
  std::string seat, pane, socket;
  fs::path tmux;
  int pane_pid = 0;

  void fields(auto& f) {
    f("sessionName", seat);
    f("paneId", pane);
    f("panePid", pane_pid);
    f("tmuxSocket", socket);
    f("tmux", tmux);
  }
};
inline void render(const Whereabouts& /*place*/, Page& /*page*/) {}

struct Locate {
  static constexpr Doc doc{.name = "seat locate",
                           .summary = "Find a seat's pane",
                           .group = Group::hidden,
                           .audience = Audience::person};
  std::string seat;
  void describe(Params& p) {
    p.argument("seat", seat, "a seat, or a team for its entry seat; else this repository's");
  }
  using Reply = Whereabouts;
};

struct Attach : Locate {
  static constexpr Doc doc{.name = "attach",
                           .summary = "Go to a seat's pane, from outside tmux or inside it",
                           .example = "rig attach build",
                           .details =
                               "Leave with tmux's detach key (Ctrl-B, then D); the agent goes on.\n"
                               "With --json it only prints where the pane is.",
                           .place = Place::client};
};

struct Screenful {
  std::string seat, content;
  int lines = 0;

  void fields(auto& f) {
    bool ok = true;
    f("ok", ok);
    f("sessionName", seat);
    f("content", content);
    f("lines", lines);
  }
};
inline void render(const Screenful& screen, Page& page) { page.text(screen.content); }

struct Screenfuls {
  std::vector<Screenful> results;
  void fields(auto& f) { f("results", results); }
};
void render(const Screenfuls& screens, Page& page);

struct Capture {
  static constexpr Doc doc{.name = "capture",
                           .summary = "Print the end of a seat's screen",
                           .example = "rig capture build --lines 40",
                           .group = Group::messages};
  std::string seat, rig, pod;
  int lines = 20;

  void describe(Params& p) {
    p.argument("seat", seat, "whose screen");
    p.option("rig", rig, "every running seat of this team");
    p.option("pod", pod, "every running seat of this pod");
    p.option("lines", lines, "how many lines");
  }
  using Reply = std::variant<Screenful, Screenfuls>;
};

struct Explanation {
  std::string seat, runtime;
  SeatState state = SeatState::unknown;
  bool can_type = false;
  std::string reason, remedy;
  std::vector<std::string> evidence;
  fs::path saved;
  RawJson screen;

  void fields(auto& f) {
    f("sessionName", seat);
    f("runtime", runtime);
    f("state", state);
    f("canType", can_type);
    f("reason", reason);
    f("remedy", remedy);
    f("evidence", evidence);
    f("saved", saved);
    f("screen", screen);
  }
};
void render(const Explanation& explanation, Page& page);

struct Inspect {
  static constexpr Doc doc{.name = "seat inspect", .summary = "Read a seat's pane now", .group = Group::hidden};
  std::string seat;
  void describe(Params& p) { p.argument("seat", seat, "the seat").required(); }
  using Reply = Explanation;
};

struct Explain {
  static constexpr Doc doc{
      .name = "explain",
      .summary = "Say how rig reads a seat's pane, and what would unblock it",
      .example = "rig explain review",
      .details = "If rig misreads a screen, --save turns it into a test case that --file reads.",
      .group = Group::messages,
      .place = Place::helper};
  std::string seat;
  fs::path save, file;

  void describe(Params& p) {
    p.argument("seat", seat, "the seat");
    p.option("save", save, "write the screen to this file").path();
    p.option("file", file, "read a saved screen instead of a seat").path();
  }
  using Reply = Explanation;
};

struct TranscriptEntry {
  std::string conversation, speaker, text;
  std::optional<Time> at;

  void fields(auto& f) {
    f("conversationId", conversation);
    f("role", speaker);
    f("ts", at);
    f("text", text);
  }
};
void render(const TranscriptEntry& entry, Page& page);
void render(const std::vector<TranscriptEntry>& entries, Page& page);

struct Transcript {
  static constexpr Doc doc{
      .name = "transcript",
      .summary = "Read a seat's conversation, across restores",
      .example = "rig transcript build --grep 'test|lint'",
      .details = "It reads the agent's own files. With --follow and --json, each entry is a line.",
      .group = Group::messages};
  std::string seat, grep, after;
  int tail = 50;
  bool follow = false;

  void describe(Params& p) {
    p.argument("seat", seat, "the seat").required();
    p.option("tail", tail, "how many entries, from the end");
    p.option("grep", grep, "only entries that match this extended regular expression");
    p.flag("follow", follow, "go on printing new entries").letter('f');
    p.option(bookmark_param, after, "");
  }
  using Reply = std::variant<std::vector<TranscriptEntry>, Nothing>;
};

}  // namespace rig::api

// What the stub agent and its runtime agree on: its script, its screen and its conversation files.
#pragma once

#include "rig/base/codec.h"
#include "rig/base/files.h"

namespace rig::runtime::stub {

// Those of its actions that are set happen in this order.
struct Step {
  std::optional<std::string> say;
  std::optional<int> tokens;          // Records a request with a context of that size.
  std::optional<std::string> run;     // A shell command, with STUB_ROW and STUB_SENDER set.
  std::optional<Duration> work;       // Stays busy for that long,
  std::optional<fs::path> until;      // or until that file exists.
  std::optional<std::string> dialog;  // Asks this. Refusing ends the turn.
  bool announce = true;               // A hook comes before the dialog, and holds it back.
  bool garble = false;                // An unrecognisable screen, until any key.
  bool clear = false;                 // A new conversation.
  bool compact = false;
  std::optional<std::string> error;  // Ends the turn as a network error does.
  std::optional<std::string> limit;  // Ends the turn at a usage limit, or with a full context if it says so.
  std::optional<int> exit;

  void fields(auto& f) {
    f("say", say);
    f("tokens", tokens);
    f("run", run);
    f("work", work);
    f("until", until);
    f("dialog", dialog);
    f("announce", announce);
    f("garble", garble);
    f("clear", clear);
    f("compact", compact);
    f("error", error);
    f("limit", limit);
    f("exit", exit);
  }
};

struct Rule {
  std::string when;  // Text that a message holds. The first rule that matches is played.
  std::vector<Step> steps;

  void fields(auto& f) {
    f("when", when);
    f("steps", steps);
  }
};

struct Script {
  std::vector<Step> start;   // In a new conversation.
  std::vector<Step> resume;  // In a resumed one.
  std::vector<Rule> rules;

  void fields(auto& f) {
    f("start", start);
    f("resume", resume);
    f("rules", rules);
  }
};

// The JSON file that is the program's only argument.
struct Setup {
  std::string address, conversation;
  fs::path rig, config;
  Script script;

  void fields(auto& f) {
    f("address", address);
    f("conversation", conversation);
    f("rig", rig);
    f("config", config);
    f("script", script);
  }
};

inline fs::path transcript_path(const fs::path& config, std::string_view conversation) {
  return config / "conversations" / (std::string{conversation} + ".jsonl");
}

constexpr std::string_view submit_key = "\x1b[20~";  // F9

// The last row is this, one of the statuses, and a separator before the seat's address. The box is the row two
// above it.
constexpr std::string_view footer_start = "  stub · ";
constexpr std::string_view prompt_mark = "> ";
constexpr std::string_view placeholder_start = "[Pasted ";
constexpr std::string_view placeholder_end = " bytes]";

enum class Status { idle, working, dialog, limited, cut };
constexpr auto names_of(Status) { return std::array{"idle", "working", "dialog", "limited", "cut"}; }

}  // namespace rig::runtime::stub

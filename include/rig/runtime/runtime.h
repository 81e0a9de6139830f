// All that is particular to one agent: its launch line, its screen, its hooks, its conversation files and its
// own door for messages. A Runtime has no state, so any thread may use it.
#pragma once

#include "rig/api/hook.h"
#include "rig/api/states.h"
#include "rig/api/tokens.h"
#include "rig/runtime/screen.h"
#include "rig/spec/team.h"

namespace rig::runtime {

// How rig learns that the agent took a message. `box_cleared` is the weaker: the text left the input box.
// With `none` there is no agent, and nothing is ever typed.
enum class Receipt { hook, box_cleared, none };
// `quick` is dependable enough to use whenever a draft is in the way; `last_resort` only for an unreadable
// screen.
enum class Door { none, last_resort, quick };

struct Traits {
  std::string name;     // As team files write it.
  std::string title;    // As people say it.
  std::string program;  // Looked up on the caller's PATH unless it is absolute; empty for the user's shell.
  std::string install_hint;
  std::string submit_keys;  // Bytes, written apart from the paste.
  Receipt receipt = Receipt::hook;
  bool late_receipt = false;  // While it works, the receipt comes only once the model reads the message.
  bool ready_hook = false;    // It ignores a submit until its SessionStart hook has fired.
  Door door = Door::none;
  bool resumes = true;
  bool keeps_transcript = true;
  std::string config_variable;  // Moves its own folder, and with it its conversations.
  std::string resume_words;     // `PROGRAM WORDS CONVERSATION` resumes one without rig.
  std::string tested_version;
};

struct LaunchRequest {
  const spec::Seat* seat = nullptr;
  std::string address;
  std::string briefing;
  fs::path program;
  fs::path rig;       // The stable link to the client. Hooks run `RIG hook`, with their JSON on standard input.
  fs::path files;     // For Launch::files. The agent's sandbox cannot write here.
  fs::path writable;  // The seat's own folder, with its mailbox and TMPDIR. The sandbox must let it be written.
  fs::path config;    // What config_folder gave.
  Environment
      environment;     // Complete: PATH starts with rig's folder, and TMPDIR and the RIG_ variables are set.
  std::string resume;  // A conversation that is known to exist; empty for a new one.
  bool restoring = false;  // The seat has run before. It picks a terminal's startup actions.
  Home home;               // The sandbox keeps it out of reach, apart from `writable` and the caches.
};

struct Launch {
  Arguments arguments;  // Without the seat's launch wrapper.
  Environment environment;
  std::map<fs::path, std::string> files;  // To write first; relative to LaunchRequest::files.
  std::map<fs::path, fs::path> links;     // Likewise, symbolic links.
  std::string conversation;               // Empty where only the agent's hooks will tell.
  std::vector<std::string> notes;         // What the person should know, such as a missing sandbox.
  std::vector<fs::path> folders;          // To make first, where the sandbox can write but not create them.
  std::vector<fs::path> placeholders;  // Absent now. The agent may leave them behind, empty, if it is killed.
};

enum class Box { absent, empty, text };
// `other` is one that only a person can lift: no login, or no credit.
enum class Limit { other, usage, context };

// What the screen alone says.
struct Reading {
  // Never `exited` or `stopped`. Of those that hold, the first of dialog, limited, draft, working, idle.
  api::SeatState state = api::SeatState::unknown;
  Box box = Box::absent;  // The agent's own input box, with the focus in it.
  std::string box_text;   // Its visible rows, joined by newlines.
  bool busy = false;      // A turn is running.
  bool can_type = false;  // The box is empty, and nothing is in the way. Also at a limit that may have passed.
  bool can_submit = false;  // The box holds text, and the submit keys can do nothing but submit it.
  bool turn_cut = false;    // The last turn ended in a network or server error, and could simply be carried on.
  std::string reason;       // A clause for a person: "it asks whether to trust this folder".
  std::vector<std::string> evidence;
  Limit limit = Limit::other;  // While it is `limited`,
  std::string limit_notice;    // with the agent's own words for it.
};

enum class Speaker { user, agent, tool };
constexpr auto names_of(Speaker) { return std::array{"user", "agent", "tool"}; }

struct Utterance {
  Speaker speaker = Speaker::user;
  std::optional<Time> at;
  std::string text;
};

// What one line of a conversation's file says of tokens. What it does not say is empty.
struct Reckoning {
  std::optional<Time> at;
  std::string model;
  std::string request;  // Lines that follow each other with the same one restate its tokens.
  api::Tokens tokens;
  std::optional<int64_t> context, window;
};

// A running agent.
struct Session {
  std::vector<ProcessId> processes;  // The one that was launched, then its descendants.
  std::string conversation;
  fs::path program, config, files, folder;
  Environment environment;
};

constexpr int64_t usual_window = 200'000;

class Runtime {
 public:
  Runtime() = default;
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  virtual ~Runtime() = default;

  virtual const Traits& traits() const = 0;
  // Where the agent keeps its own state. `fallback` is for an agent that has no such folder.
  virtual fs::path config_folder(const Environment& environment, const fs::path& fallback) const;
  virtual Launch launch(const LaunchRequest& request) const = 0;

  virtual Reading read(const Screen& screen) const = 0;
  // Whether the box holds `pasted` and nothing else: the text, its tail if it has scrolled, or one placeholder
  // with the right count. End a slash command with a space, or its completion menu takes the submit key.
  virtual bool holds_only(const Reading& reading, std::string_view pasted) const = 0;
  // Whether a paste of this would not arrive as the same plain text, although the door would carry it.
  virtual bool alters_paste(std::string_view /*text*/) const { return false; }
  // Whether a dialog follows this hook, and is held back for as long as the hook runs.
  virtual bool announces_dialog(const api::Hook& /*hook*/) const { return false; }

  // The rest touch the disk or run programs: offload them.

  // Nothing if that conversation has no file, and so cannot be resumed.
  virtual std::optional<fs::path> find_transcript(const fs::path& config, std::string_view conversation) const;
  // What one line of that file says. Only a prompt that the model was given counts as the user's.
  virtual std::vector<Utterance> read_transcript_line(std::string_view line) const;
  virtual std::optional<Reckoning> read_usage_line(std::string_view /*line*/) const { return std::nullopt; }
  // The files of the subagents that a conversation has started.
  virtual std::vector<fs::path> subagent_transcripts(const fs::path& /*transcript*/) const { return {}; }
  // For an agent whose transcript does not give the size of its context.
  virtual int64_t likely_window(const spec::Seat& /*seat*/, const Session& /*session*/,
                                std::string_view /*model*/) const {
    return usual_window;
  }
  // Hands the text over with no keystroke. Throws only if it certainly did not get in.
  virtual void use_door(const Session& session, std::string_view text) const;
  // Whether what went through the door may still lie unread, by the agent's own account.
  virtual bool keeps_door_waiting(const Session& /*session*/) const { return false; }
  // The conversation that the process has open right now, if it can be told without a hook.
  virtual std::optional<std::string> open_conversation(const Session& /*session*/) const {
    return std::nullopt;
  }
};

// A built-in runtime, or one that HOME.config/runtimes/NAME.yaml defines. Throws, naming those that there are.
std::shared_ptr<const Runtime> find_runtime(std::string_view name, const Home& home);
std::span<const std::shared_ptr<const Runtime>> built_in_runtimes();
// Theirs, then those of the person's own.
std::vector<std::string> runtime_names(const Home& home);
// Throws, saying how to install it.
fs::path find_agent_program(const Runtime& runtime, const Environment& environment);

// Why Claude Code's sandbox cannot work here, and what would help. It would silently run commands unconfined.
std::optional<std::string> sandbox_obstacle(const Environment& environment);

// The variables that agents set for their children. An agent that inherits them takes itself for a child.
bool is_agent_marker(std::string_view variable_name);
// An id from a hook goes onto a command line and into a path, and a sandboxed seat can write hooks of its own.
bool is_conversation_id(std::string_view id);

}  // namespace rig::runtime

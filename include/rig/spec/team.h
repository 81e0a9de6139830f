// A team with every reference resolved: all that is needed to launch it, and to launch it again after its files
// have changed or gone. It is stored with the team and in snapshots.
#pragma once

#include "rig/base/codec.h"
#include "rig/base/process.h"
#include "rig/git/places.h"

namespace rig::spec {

enum class EdgeKind { delegates_to, spawned_by, can_observe, collaborates_with, escalates_to };
constexpr auto names_of(EdgeKind) {
  return std::array{"delegates_to", "spawned_by", "can_observe", "collaborates_with", "escalates_to"};
}

enum class RestorePolicy { resume_if_possible, relaunch_fresh, checkpoint_only };
constexpr auto names_of(RestorePolicy) {
  return std::array{"resume_if_possible", "relaunch_fresh", "checkpoint_only"};
}

// With `advise`, edges only say who usually works with whom.
enum class EdgePolicy { advise, enforce };
constexpr auto names_of(EdgePolicy) { return std::array{"advise", "enforce"}; }

// Both go from the tightest to the loosest. `talk` has rig's MCP tools and nothing else; `full` has no sandbox.
enum class Access { talk, read, write };
constexpr auto names_of(Access) { return std::array{"talk", "read", "write"}; }
enum class Approval { ask, automatic, full };
constexpr auto names_of(Approval) { return std::array{"ask", "auto", "full"}; }

// What a team file adds to the default sandbox.
struct Sandbox {
  std::optional<std::vector<std::string>> network;  // Unset: the registries that the repository implies.
  std::vector<fs::path> writable;

  bool operator==(const Sandbox&) const = default;
  void fields(auto& f) {
    f("network", network);
    f("writable", writable);
  }
};

struct Edge {
  EdgeKind kind = EdgeKind::delegates_to;
  std::string from, to;  // Logical ids: `pod.member`.

  bool operator==(const Edge&) const = default;
  void fields(auto& f) {
    f("kind", kind);
    f("from", from);
    f("to", to);
  }
};

// A skill's or plugin's folder, or a subagent's file.
struct Resource {
  std::string id;
  fs::path path;
  std::string description;

  bool operator==(const Resource&) const = default;
  void fields(auto& f) {
    f("id", id);
    f("path", path);
    f("description", description);
  }
};

// Configuration in an agent's own format, to be given to it for one launch.
enum class FragmentKind { claude_settings, claude_mcp, codex_config };
constexpr auto names_of(FragmentKind) { return std::array{"claude_settings", "claude_mcp", "codex_config"}; }

struct Fragment {
  FragmentKind kind = FragmentKind::claude_settings;
  std::string text;

  bool operator==(const Fragment&) const = default;
  void fields(auto& f) {
    f("kind", kind);
    f("text", text);
  }
};

// What a new conversation is sent once its agent is ready. A terminal's shell runs them as it starts.
struct StartupAction {
  std::string text;
  bool is_command = false;  // A slash command.
  bool on_fresh_start = true;
  bool on_restore = true;  // A restore that ends in a new conversation.

  bool operator==(const StartupAction&) const = default;
  void fields(auto& f) {
    f("text", text);
    f("isCommand", is_command);
    f("onFreshStart", on_fresh_start);
    f("onRestore", on_restore);
  }
};

// A command that rig itself runs on each task's commit.
struct Check {
  std::string name, command;
  std::vector<std::string>
      paths;  // Patterns. If there are any, it runs only for a change to a file that matches.
  Duration limit = 10min;

  bool operator==(const Check&) const = default;
  void fields(auto& f) {
    f("name", name);
    f("run", command);
    f("paths", paths);
    f("timeout", limit);
  }
};

struct TaskRules {
  int parallel = 2;
  int review_rounds = 3;          // After which the person decides.
  std::vector<std::string> copy;  // Ignored files and folders that each worktree gets from the checkout.
  std::string setup;              // Runs in each new worktree.
  std::vector<Check> checks;

  bool operator==(const TaskRules&) const = default;
  void fields(auto& f) {
    f("parallel", parallel);
    f("reviewRounds", review_rounds);
    f("copy", copy);
    f("setup", setup);
    f("checks", checks);
  }
};

// When a new conversation takes over from one whose context is filling. With neither figure, rig chooses.
struct HandoverRule {
  bool automatic = true;
  std::optional<int64_t> tokens;
  std::optional<int> percent;  // Of the window.

  bool operator==(const HandoverRule&) const = default;
  void fields(auto& f) {
    f("automatic", automatic);
    f("tokens", tokens);
    f("percent", percent);
  }
};

struct Seat {
  std::string pod, member, label;
  std::string runtime;
  std::string model, effort;
  fs::path folder;  // Absolute.
  // Role, guidance and culture as one text. Who the seat and its teammates are is added at launch.
  std::string instructions;
  Environment environment;
  RestorePolicy restore_policy = RestorePolicy::resume_if_possible;
  HandoverRule handover;
  Access access = Access::write;
  Approval approval = Approval::automatic;
  Sandbox sandbox;
  Arguments launch_wrapper;
  std::vector<Resource> skills, plugins, subagents;
  std::vector<Fragment> fragments;
  std::vector<StartupAction> actions;
  std::string codex_profile;
  fs::path script;                        // What a stub plays.
  std::string task;                       // The row that a temporary seat was made for.
  std::string model_seat;                 // The logical id of the seat whose settings that one has.
  std::optional<git::Worktree> worktree;  // Of rig's making, if `folder` lies in one.

  std::string logical_id() const { return pod + "." + member; }
  std::string address(std::string_view team) const { return pod + "-" + member + "@" + std::string{team}; }

  bool operator==(const Seat&) const = default;
  void fields(auto& f) {
    f("pod", pod);
    f("member", member);
    f("label", label);
    f("runtime", runtime);
    f("model", model);
    f("effort", effort);
    f("cwd", folder);
    f("instructions", instructions);
    f("env", environment);
    f("restorePolicy", restore_policy);
    f("handover", handover);
    f("access", access);
    f("approval", approval);
    f("sandbox", sandbox);
    f("launchWrapper", launch_wrapper);
    f("skills", skills);
    f("plugins", plugins);
    f("subagents", subagents);
    f("fragments", fragments);
    f("actions", actions);
    f("codexProfile", codex_profile);
    f("script", script);
    f("task", task);
    f("modelSeat", model_seat);
    f("worktree", worktree);
  }
};

struct Team {
  std::string name, summary;
  std::string source;  // A file's absolute path, or a built-in team's name.
  bool built_in = false;
  std::vector<Seat> seats;
  std::vector<Edge> edges;
  EdgePolicy edge_policy = EdgePolicy::advise;
  std::optional<int64_t> budget;  // Tokens, after which it is paused.
  TaskRules tasks;

  void fields(auto& f) {
    f("name", name);
    f("summary", summary);
    f("source", source);
    f("builtIn", built_in);
    f("seats", seats);
    f("edges", edges);
    f("edgePolicy", edge_policy);
    f("budget", budget);
    f("tasks", tasks);
  }
};

}  // namespace rig::spec

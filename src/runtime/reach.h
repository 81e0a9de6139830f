// What a sandboxed seat's commands may reach, whichever agent runs them.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

constexpr std::string_view shell_tool = "Bash";
// How both agents name the tools of `rig mcp serve`.
constexpr std::string_view own_tool_prefix = "mcp__rig__";

struct Reach {
  fs::path repository;
  std::vector<std::string> hosts;
  std::vector<fs::path> writable;   // Besides the working folder.
  std::vector<fs::path> read_only;  // Within those.
  // For commands alone. An agent's MCP servers run unconfined, and must not load what a command has cached.
  Environment variables;
  // Lines for a shell, once the sandbox has set its proxy's variables. Mostly empty.
  std::string proxy_script;
};

// It adds the caches to the launch's folders.
Reach plan_reach(Launch& launch, const LaunchRequest& request);

// The seat's folder if that is in none.
fs::path repository_of(const LaunchRequest& request);
// The .git that all of its worktrees share.
std::optional<fs::path> common_git_folder(const LaunchRequest& request);
bool is_unconfined(const spec::Seat& seat);
// With the person's yes. A seat in a worktree is refused at once, so that it does not wait for anybody.
bool may_leave_sandbox(const spec::Seat& seat);
// Whether the path lies in a place that the seat is allowed to write.
bool lies_in_reach(const fs::path& path, const spec::Seat& seat);

// Its first line of output, or nothing if it fails.
std::optional<std::string> ask_git(const LaunchRequest& request, Arguments arguments);

}  // namespace rig::runtime

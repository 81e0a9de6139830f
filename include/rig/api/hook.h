// What `rig hook` tells the daemon. It holds no prompt text and no tool arguments.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

// Named as the agents name them. Other agents' adapters use the same names.
enum class HookEvent {
  session_start,
  prompt_submit,
  pre_tool_use,
  permission_request,
  elicitation,
  post_tool_use,
  stop,
  stop_failure,
  interrupt,
  session_end,
};
constexpr auto names_of(HookEvent) {
  return std::array{"SessionStart", "UserPromptSubmit", "PreToolUse", "PermissionRequest",
                    "Elicitation",  "PostToolUse",      "Stop",       "StopFailure",
                    "Interrupt",    "SessionEnd"};
}

struct Hook {
  static constexpr Doc doc{.name = "hook event", .summary = "Report an agent's hook", .group = Group::hidden};

  HookEvent event = HookEvent::stop;
  Time at;
  std::string conversation;
  // The tool's name, the start's source, the failure's kind or the end's reason.
  std::string detail;
  bool from_subagent = false;
  std::vector<std::string> messages;  // The ids of ours that the prompt holds.
  // How many ancestors the hook's process has. An agent that the seat's agent started is deeper.
  int depth = 0;

  void describe(Params& p) {
    p.option("event", event, "").required();
    p.option("at", at, "");
    p.option("conversation", conversation, "");
    p.option("detail", detail, "");
    p.option("from-subagent", from_subagent, "");
    p.option("messages", messages, "");
    p.option("depth", depth, "");
  }
  using Reply = Nothing;
};

// From the JSON that an agent gives its hook command: `hook_event_name`, `session_id`, `prompt`, `tool_name`,
// `source`, `error`, `reason`, `agent_id`. Nothing for an event that rig has no use for.
std::optional<Hook> read_hook_payload(JsonView payload);

// Each message's envelope begins a line with this, then its id and `]`.
constexpr std::string_view envelope_start = "[rig ";
constexpr std::string_view message_id_prefix = "m-";
constexpr size_t message_id_digits = 12;
std::vector<std::string> message_ids_in(std::string_view prompt);

}  // namespace rig::api

#include "rig/api/hook.h"

#include "rig/base/text.h"

namespace rig::api {

std::optional<Hook> read_hook_payload(JsonView payload) {
  const auto event = enum_named<HookEvent>(payload["hook_event_name"].text());
  if (!event) return std::nullopt;
  Hook hook{.event = *event,
            .at = now(),
            .conversation = std::string{payload["session_id"].text()},
            .from_subagent = !payload["agent_id"].text().empty(),
            .messages = message_ids_in(payload["prompt"].text())};
  for (const char* key : {"tool_name", "source", "error", "reason"}) {
    if (hook.detail.empty()) hook.detail = one_line(payload[key].text());
  }
  return hook;
}

std::vector<std::string> message_ids_in(std::string_view prompt) {
  constexpr size_t length = message_id_prefix.size() + message_id_digits;
  std::vector<std::string> ids;
  // Not only at the start of a line: a person's draft, or the agent's own wrapping, may come first.
  for (size_t at = prompt.find(envelope_start); at != std::string_view::npos;
       at = prompt.find(envelope_start)) {
    prompt.remove_prefix(at + envelope_start.size());
    if (prompt.starts_with(message_id_prefix) &&
        prompt.find_first_not_of("0123456789abcdef", message_id_prefix.size()) == length &&
        prompt[length] == ']') {
      ids.emplace_back(prompt.substr(0, length));
    }
  }
  return ids;
}

}  // namespace rig::api

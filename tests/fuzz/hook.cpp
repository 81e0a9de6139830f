// What an agent gives `rig hook`.
#include "rig/api/hook.h"

#include "fuzz.h"
#include "rig/base/text.h"

void rig::fuzz::check(std::string_view input) {
  const auto payload = Json::try_parse(input);
  const auto hook = payload ? api::read_hook_payload(payload->root()) : std::nullopt;
  if (!hook) return;
  require(hook->detail == plain_text(hook->detail) && !contains(hook->detail, "\n"), "the detail is one line");
  for (const std::string& id : hook->messages) {
    require(contains((*payload)["prompt"].text(), fmt::format("[rig {}]", id)), "an id is in the prompt");
    require(id.find_first_not_of("0123456789abcdef", api::message_id_prefix.size()) == id.npos,
            "nothing of the prompt but ids is reported");
  }
  const std::string written = api::write_request(*hook);
  require(api::write_request(api::read_request<api::Hook>(Json::parse(written).root())) == written,
          "the daemon reads what the hook wrote");
}

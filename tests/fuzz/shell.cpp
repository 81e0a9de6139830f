// A shell command that an agent is about to run.
#include "fuzz.h"
#include "rig/api/outward.h"
#include "rig/base/text.h"

void rig::fuzz::check(std::string_view input) {
  const std::string script{input};
  api::outward_action_in(script);
  require(api::outward_action_in("git push\n" + script) == api::Outward::push, "nothing hides an earlier push");

  const std::string echo = "echo " + shell_quote(script);
  const auto commands = api::simple_commands(echo);
  require(commands.size() == 1 && commands.front().words == Arguments{"echo", script},
          "quoted text is one word");
  require(!api::outward_action_in(echo), "text that is only printed is no action");
}

// Recognising commands that send something off the machine, in their usual spellings. This catches what an
// agent does in good faith; a script that hides one is left to the sandbox.
#pragma once

#include "rig/base/names.h"
#include "rig/base/process.h"

namespace rig::api {

struct SimpleCommand {
  Arguments words;    // Unquoted, without redirections.
  std::string input;  // Its here-document or here-string.
};

// Every simple command of a shell script, those inside substitutions too. Nothing is expanded.
std::vector<SimpleCommand> simple_commands(std::string_view script);

enum class Outward { push, publish, deploy, pull_request, release, remote_change };
constexpr auto names_of(Outward) {
  return std::array{"push", "publish", "deploy", "pull request", "release", "remote change"};
}

std::optional<Outward> outward_action_in(std::string_view script);

}  // namespace rig::api

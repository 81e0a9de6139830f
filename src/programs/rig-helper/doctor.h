// `rig doctor`.
#pragma once

#include "rig/api/installation.h"
#include "rig/cli/main.h"

namespace rig::helper {

api::Examined doctor(const api::Doctor& request, const cli::Invocation& invocation);

// What `PROGRAM OPTION` says of its version.
struct Release {
  std::string text;  // "3.3a". Empty if it gave no number.
  std::vector<int64_t> numbers;

  static Release in(std::string_view output);
  static Release of(const fs::path& program, const std::string& option);
  bool is_before(std::string_view other) const { return !text.empty() && numbers < in(other).numbers; }
};

// A finding for each agent. Given a timeout, it starts those that are installed, and reads their screens.
std::vector<api::Finding> examine_agents(const Home& home, std::optional<Duration> launch_timeout);

}  // namespace rig::helper

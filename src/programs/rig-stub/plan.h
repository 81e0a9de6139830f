// From a prompt to the steps that answer it.
#pragma once

#include "rig/runtime/stub.h"

namespace rig::runtime::stub {

struct Plan {
  std::vector<Step> steps;
  std::string row, sender;  // The first that the message names.
};

// One for each message in the prompt: its inline steps, or else those of the first rule that matches.
std::vector<Plan> plans_for(std::string_view prompt, const Script& script);

}  // namespace rig::runtime::stub

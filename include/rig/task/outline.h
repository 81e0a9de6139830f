// A plan as it is proposed.
#pragma once

#include "rig/api/tasks.h"

namespace rig::task {

struct Step {
  std::string name;     // What other steps call it.
  api::Delegate order;  // Its `after` holds names.
};

struct Phase {
  std::string title;
  std::vector<std::string> done_when;
  std::vector<Step> steps;  // Each comes after those that it needs.
};

struct Outline {
  std::string title;
  std::vector<Phase> phases;
};

// Throws one Error that lists every problem.
Outline read_outline(std::string_view text);

}  // namespace rig::task

// A team file's own content, checked: its seats and edges, before any other file is read.
#pragma once

#include "format.h"

namespace rig::spec {

// Where a seat is written.
struct Declaration {
  const Node* pod;
  const Node* member;
};

struct Outline {
  std::unique_ptr<const Node> root;
  Team team;                              // Its seats have only their ids and runtimes.
  std::vector<Declaration> declarations;  // One for each of those seats.
};

Outline read_outline(std::string_view text, Position file, Problems& problems);

// Reports an action that is not idempotent, yet would be repeated.
void check_startup(const Node& startup, Problems& problems);

enum class Occasion { fresh_start, restore };
// Whether a startup file or action is given then.
bool applies_on(const Node& item, Occasion occasion);

}  // namespace rig::spec

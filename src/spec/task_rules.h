// `checks` and `tasks`: what a team file says of delegated work.
#pragma once

#include "shape.h"

namespace rig::spec {

Key checks_key();
Key tasks_key();

// Whether the file has those keys and no seats. It then serves the built-in teams.
bool holds_only_rules(const Node& root);
// Conforms a team file's two keys, and drops the rest.
void keep_rules(Node& root, Problems& problems);

// What a conformed file sets replaces what is in `rules`.
void read_task_rules(const Node& root, TaskRules& rules, Problems& problems);
// The two keys as a team file has them, less the defaults.
std::string export_task_rules(const TaskRules& rules);

}  // namespace rig::spec

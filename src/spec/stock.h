// The texts in rigs/ and culture/, which are compiled in, and what they stand in for.
#pragma once

#include "yaml.h"

namespace rig::spec {

enum class Stock { team, role, culture };

std::vector<std::string> stock_names(Stock kind);
// `name` may have the prefix `builtin:`. Empty if there is no such text.
std::string_view stock_text(Stock kind, std::string_view name);
// Reports a `builtin:NAME` that names nothing.
void check_stock_name(Stock kind, const Node& reference, Problems& problems);

// What every agent is told first.
std::string_view default_culture();
// What `rig init` writes.
std::string_view example_team();

// For a resource of OpenRig's `shared` agent: the text that replaces it, which is empty where rig does that job
// itself. Nothing if there is no equivalent.
std::optional<std::string_view> shared_equivalent(std::string_view id);
// The role that replaces an agent from OpenRig's own installation; empty if there is none.
std::string_view role_replacing(std::string_view reference);

}  // namespace rig::spec

// The checks and the setup that a repository's files suggest, for `rig init`.
#pragma once

#include "rig/spec/team.h"

namespace rig::spec {

// The names at the top of a repository, each with its text if it is a small file that may be a manifest.
using TopFiles = std::map<std::string, std::string, std::less<>>;
TopFiles read_top_files(const fs::path& folder);

TaskRules propose_task_rules(const TopFiles& files);
// The team file, with whichever of `checks` and `tasks` it lacks.
std::string with_proposal(std::string team_file, TaskRules proposal);

}  // namespace rig::spec

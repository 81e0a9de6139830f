// Bringing one commit into the person's branch. Each function blocks, and may be called again after a kill.
#pragma once

#include "rig/git/worktrees.h"

namespace rig::git {

struct Replay {
  std::string commit;  // Empty if there are conflicts, or if `onto` has the whole change already.
  std::vector<std::string> conflicts;
};
// The change that `commit` made to its one parent, as a commit on `onto`, signed as the person would.
Replay replay(const Repository& repository, const std::string& commit, const std::string& onto,
              const Tools& tools);
// For a worker to resolve: HEAD becomes `onto`, and the files are that replay's, with conflict markers.
void lay_out_conflicts(const Worktree& worktree, const std::string& commit, const std::string& onto,
                       const Tools& tools);

// `moved`: the branch is no longer at the commit's parent. `obstructed`: the person's checkout is in the way.
enum class Arrival { landed, moved, obstructed };

struct Landing {
  Arrival arrival = Arrival::obstructed;
  std::string reason;  // For `obstructed`: a clause that names the cause and the paths.
};
// Fast-forwards the branch and the checkout, or changes nothing. Also `landed` if the branch has it already.
Landing land(const Target& target, const std::string& commit, const Tools& tools);
// Finishes a landing that was cut short after its branch had moved, and begins none. Whether the branch has it.
bool settle_landing(const Target& target, const std::string& commit, const Tools& tools);

}  // namespace rig::git

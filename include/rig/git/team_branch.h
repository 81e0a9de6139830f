// The branch that follows the detached HEAD of a team's worktree, so that the person can merge it. Each
// function blocks.
#pragma once

#include "rig/git/worktrees.h"

namespace rig::git {

struct TeamWorktree {
  Worktree worktree;
  std::string target;  // The person's branch, where it started. Neither this nor `branch` has refs/heads/.
  std::string branch;
  std::string base;
  bool ready = false;  // Until it is, no seat has worked there.

  void fields(auto& f) {
    f("worktree", worktree);
    f("target", target);
    f("branch", branch);
    f("base", base);
    f("ready", ready);
  }
};

// `wanted`, or else the first of wanted-2, wanted-3 … that is no branch yet.
std::string free_branch_name(const Repository& repository, const std::string& wanted, const Tools& tools);

// Brings the branch up to HEAD. Throws if the person has it checked out, or has commits of their own on it.
void follow_head(const TeamWorktree& team, const Tools& tools);
// Where a worktree that has to be made again goes on from, if the team had got anywhere.
std::optional<std::string> last_followed(const TeamWorktree& team, const Tools& tools);

// Makes sure that removing the worktree loses nothing, and deletes the branch if the target has all of it.
// Returns the branches that hold what the target lacks. Throws unless that is safe.
std::vector<std::string> wind_up(const TeamWorktree& team, const Tools& tools);

}  // namespace rig::git

#include "rig/git/team_branch.h"

#include <mutex>

#include "layout.h"

namespace rig::git {
namespace {

std::string ref_of(const std::string& branch) { return std::string{branches} + branch; }

// Where rig last put the branch. It tells a seat's rewriting of its commits from the person's own additions.
std::string mark_of(const TeamWorktree& team) {
  return "refs/rig/followed/" + team.worktree.folder.filename().native();
}

std::optional<std::string> head_of(const Git& git, const TeamWorktree& team) {
  return git.resolve(fmt::format("worktrees/{}/HEAD", team.worktree.folder.filename().native()));
}

bool has(const Git& git, const std::string& holder, const std::string& commit) {
  return git.resolve(holder) && git.ask({"merge-base", "--is-ancestor", commit, holder});
}

// Several seats may end their turns at once.
std::unique_lock<std::mutex> take_turn() {
  static std::mutex turns;
  return std::unique_lock{turns};
}

}  // namespace

std::string free_branch_name(const Repository& repository, const std::string& wanted, const Tools& tools) {
  const Git git{tools.environment, repository};
  std::string name = wanted;
  for (int number = 2; git.resolve(ref_of(name)); ++number) name = fmt::format("{}-{}", wanted, number);
  return name;
}

void follow_head(const TeamWorktree& team, const Tools& tools) {
  const auto turn = take_turn();
  const Git git{tools.environment, team.worktree.repository};
  const auto head = head_of(git, team);
  const auto mark = git.resolve(mark_of(team));
  if (!head || head == mark) return;
  const auto tip = git.resolve(ref_of(team.branch));
  if (tip && tip != mark && !has(git, *head, *tip)) {
    throw Error{Code::refused,
                fmt::format("the branch {} has commits that the team's worktree lacks", team.branch),
                fmt::format("merge it in {}, or rename it", team.worktree.folder.native())};
  }
  set_ref(team.worktree.repository, ref_of(team.branch), *head, tools);
  set_ref(team.worktree.repository, mark_of(team), *head, tools);
}

std::optional<std::string> last_followed(const TeamWorktree& team, const Tools& tools) {
  const Git git{tools.environment, team.worktree.repository};
  const auto mark = git.resolve(mark_of(team));
  return mark ? mark : git.resolve(ref_of(team.branch));
}

std::vector<std::string> wind_up(const TeamWorktree& team, const Tools& tools) {
  const auto turn = take_turn();
  const Repository& repository = team.worktree.repository;
  const Git git{tools.environment, repository};
  const std::string branch = ref_of(team.branch);
  const std::string target = ref_of(team.target);
  const auto head = team.ready ? head_of(git, team) : git.resolve(mark_of(team));
  const bool head_is_kept = head && (has(git, branch, *head) || has(git, target, *head));

  std::string rest = team.branch + "-unfinished";
  bool has_rest = false;
  if (team.ready) {
    has_rest = save_work(team.worktree, head_is_kept ? *head : team.base, ref_of(rest), tools);
  } else if (head && !head_is_kept) {
    rest = free_branch_name(repository, rest, tools);
    set_ref(repository, ref_of(rest), *head, tools);
    has_rest = true;
  }
  delete_ref(repository, mark_of(team), tools);

  std::vector<std::string> kept;
  if (const auto tip = git.resolve(branch); tip && !has(git, target, *tip)) {
    kept.push_back(team.branch);
  } else if (tip) {
    try {
      delete_ref(repository, branch, tools);
    } catch (const Error& error) {
      if (error.name() != checked_out_error) throw;
    }
  }
  if (has_rest) kept.push_back(rest);
  return kept;
}

}  // namespace rig::git

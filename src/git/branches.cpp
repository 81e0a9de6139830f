#include <algorithm>

#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/search_path.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "rig/git/worktrees.h"

namespace rig::git {
namespace {

// `git merge-tree --write-tree` came with it.
constexpr std::pair<int64_t, int64_t> oldest_version{2, 38};

void require_recent_git(const fs::path& checkout, const Environment& environment) {
  const auto git = find_program_outside({checkout}, "git", environment);
  if (!git) throw Error{Code::unavailable, "git is not installed", "install git 2.38 or later"};
  const std::string said = run({.arguments = {*git, "version"}, .environment = environment}).output;
  const std::vector<std::string_view> numbers =
      split(std::string_view{said}.substr(std::min(said.size(), said.find_first_of("0123456789"))), '.');
  if (numbers.size() >= 2 && std::pair{parse_integer(numbers[0]).value_or(0),
                                       parse_integer(trim(numbers[1])).value_or(0)} >= oldest_version)
    return;
  throw Error{Code::unavailable, fmt::format("{} is too old: {}", git->native(), one_line(said)),
              "install git 2.38 or later"};
}

// A rebase detaches HEAD, and moves its branch at the end.
bool is_being_rebased(const Repository& repository, const std::string& ref) {
  std::vector<fs::path> owners{repository.common};
  std::error_code none;
  for (const fs::directory_entry& entry : fs::directory_iterator{repository.common / "worktrees", none})
    owners.push_back(entry);
  return std::ranges::any_of(owners, [&](const fs::path& own) {
    return std::ranges::any_of(
        std::array{"rebase-merge/head-name", "rebase-apply/head-name"}, [&](const char* name) {
          return type_at(own / name) == fs::file_type::regular && trim(read_file(own / name, mebibyte)) == ref;
        });
  });
}

void change_ref(const Repository& repository, const std::string& ref, const Arguments& words,
                const Tools& tools) {
  if (!ref.starts_with("refs/"))
    throw Error{Code::invalid, fmt::format("`{}` is not the whole name of a ref", one_line(ref))};
  const Git git = Git{tools.environment, repository}.with_setting("core.fsync", "reference");
  const Fd turn = wait_for_folder_lock(repository.common);
  if (ref.starts_with(branches) &&
      (is_being_rebased(repository, ref) ||
       std::ranges::count(split_list(git.output({"worktree", "list", "--porcelain", "-z"})), "branch " + ref) >
           0)) {
    throw Error{Code::refused,
                fmt::format("the branch {} is checked out", one_line(ref.substr(branches.size()))),
                "switch to another branch there, and try again"}
        .named(checked_out_error);
  }
  git.output(words);
}

}  // namespace

Target find_target(const fs::path& folder, const Tools& tools) {
  const auto root = repository_root(folder);
  require_recent_git(root.value_or(folder), tools.environment);
  if (!root) {
    throw Error{Code::not_found, fmt::format("{} is not in a git repository", folder.native()),
                "run `git init` there, and make a first commit"};
  }
  const Repository repository{.checkout = *root,
                              .common = fs::canonical(Git{tools.environment, *root}.line(
                                  {"rev-parse", "--path-format=absolute", "--git-common-dir"}))};
  const Git git{tools.environment, repository};
  const auto head = git.ask({"symbolic-ref", "--quiet", "HEAD"});
  if (!head || !head->starts_with(branches)) {
    const auto operation = operation_under_way(git, own_folder(repository));
    throw Error{Code::refused,
                fmt::format("{} has a detached HEAD, so work has no branch to land on", root->native()),
                operation ? fmt::format("{} is under way there: finish it first", *operation)
                          : "run `git switch BRANCH` or `git switch -c NEW-BRANCH` there"};
  }
  if (!git.resolve(*head)) {
    throw Error{Code::refused, fmt::format("{} has no commit yet for work to start from", root->native()),
                "make one there, such as with `git commit --allow-empty -m Start`"};
  }
  return {.repository = repository, .branch = head->substr(branches.size())};
}

std::string tip_of(const Target& target, const Tools& tools) {
  const auto tip = Git{tools.environment, target.repository}.resolve(std::string{branches} + target.branch);
  if (tip) return *tip;
  throw Error{Code::not_found,
              fmt::format("{} no longer has the branch {}", target.repository.checkout.native(),
                          one_line(target.branch)),
              "make the branch again, or cancel the task"};
}

void set_ref(const Repository& repository, const std::string& ref, const std::string& commit,
             const Tools& tools) {
  change_ref(repository, ref, {"update-ref", "--no-deref", "--create-reflog", "-m", "rig", "--", ref, commit},
             tools);
}

bool was_moved_by_another(const Repository& repository, const std::string& ref, const Tools& tools) {
  const Git git{tools.environment, repository};
  return git.resolve(ref) &&
         git.line({"log", "--walk-reflogs", "--no-show-signature", "-1", "--format=%gs", ref, "--"}) != "rig";
}

void delete_ref(const Repository& repository, const std::string& ref, const Tools& tools) {
  change_ref(repository, ref, {"update-ref", "--no-deref", "-d", "--", ref}, tools);
}

}  // namespace rig::git

#include "rig/git/changes.h"

#include "hooks.h"
#include "rig/base/text.h"
#include "work_files.h"

namespace rig::git {
namespace {

// Conditional settings may tell the checkout from a worktree, so the hooks are told who commits.
Environment with_identity(const Git& git, Environment environment) {
  for (const std::string role : {"GIT_AUTHOR", "GIT_COMMITTER"}) {
    const Finished asked = git.attempt({"var", role + "_IDENT"});
    // NAME <EMAIL> TIME ZONE
    const size_t open = asked.output.find(" <");
    const size_t close = asked.output.find('>');
    if (asked.status != 0 || open == std::string::npos) {
      throw failure("git does not know who commits", asked,
                    "set user.name and user.email with `git config --global`, and try again");
    }
    environment[role + "_NAME"] = asked.output.substr(0, open);
    environment[role + "_EMAIL"] = asked.output.substr(open + 2, close - open - 2);
  }
  return environment;
}

// A relative core.hooksPath means the checkout's folder: the change can neither edit nor remove those hooks,
// and the part that a tool such as husky generates is only there.
fs::path hooks_of(const Git& git, const Repository& repository) {
  const std::vector<Git::Setting> named = git.settings("core.hookspath");
  if (named.empty()) return repository.common / "hooks";
  const std::string& folder = named.back().value;
  return folder.starts_with('~') || folder.starts_with("%(") ? fs::path{folder} : repository.checkout / folder;
}

}  // namespace

std::string seal(const Worktree& stage, const std::string& base, const std::string& tree,
                 const std::string& message, const Tools& tools) {
  if (trim(message).empty()) throw Error{Code::invalid, "a commit needs a message"};
  const Git git{tools.environment, stage.repository};
  const Environment environment = with_identity(git, tools.environment);
  lay_out(git, stage, base, tree, tools);
  const Draft draft = draft_commit(git, {.top = fs::canonical(stage.folder),
                                         .own = stage.git_folder(),
                                         .common = stage.repository.common,
                                         .parent = base,
                                         .message = message,
                                         .may_change_files = true,
                                         .hooks = hooks_of(git, stage.repository),
                                         .environment = environment,
                                         .scratch = tools.scratch,
                                         .hidden = tools.hidden,
                                         .hint = "put that right, and try again. Hooks have no network here"});
  std::string commit = commit_as_person(git, draft.tree, base, draft.message);
  pin_objects(git, stage.repository, commit);
  lay_out(git, stage, commit, commit, tools);
  return commit;
}

Difference difference(const Repository& repository, const std::string& from, const std::string& to,
                      const Tools& tools) {
  const Git git{tools.environment, repository};
  const std::vector<Change> changes = changes_between(git, from, to);
  std::string listing;
  for (const auto& [path, before, after, is_unmerged] : changes)
    listing += join_list(std::vector{path, before.mode, before.id, after.mode, after.id});
  return {.files = paths_of(changes),
          .fingerprint = git.line({"hash-object", "--no-filters", "--stdin"}, listing)};
}

std::string patch(const Repository& repository, const std::string& from, const std::string& to,
                  const Tools& tools) {
  // With no files and no index there are no attributes, which could pass text off as binary.
  const Temporary empty{tools.scratch};
  return Git{tools.environment, repository}
      .in(empty.path())
      .with_index("")
      .with_variable("GIT_ATTR_NOSYSTEM", "1")
      .with_setting("attr.tree", "")
      .with_setting("core.attributesFile", "/dev/null")
      .with_setting("core.abbrev", "12")
      .with_setting("diff.suppressBlankEmpty", "false")
      .output({"diff-tree", "-r", "--patch", "--find-renames", "-l1000", "--indent-heuristic", "--no-ext-diff",
               "--no-textconv", "--ignore-submodules=none", "--end-of-options", from, to, "--"});
}

}  // namespace rig::git

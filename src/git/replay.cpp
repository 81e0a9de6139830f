#include <algorithm>

#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"
#include "rig/git/landing.h"
#include "work_files.h"

namespace rig::git {
namespace {

struct Merged {
  std::string tree;
  std::vector<std::string> conflicts;
};

// Git puts a merge driver's files in the top folder, and finds the driver and the attributes from there.
fs::path mirror_of(const fs::path& checkout, const Temporary& temporary) {
  fs::path mirror = temporary.path() / "top";
  fs::create_directory(mirror);
  for (const fs::directory_entry& entry : fs::directory_iterator{checkout}) {
    const fs::path name = entry.path().filename();
    const bool must_be_real = name == ".gitattributes" && type_at(entry) == fs::file_type::regular;
    must_be_real ? fs::copy(entry, mirror / name) : fs::create_symlink(entry, mirror / name);
  }
  return mirror;
}

Merged merge(const Git& checkout, const Repository& repository, const std::string& commit,
             const std::string& onto, const Tools& tools) {
  refuse_links_among_objects(repository.common);
  // The branch may have been rewritten. Its files on the commit's parent make that the merge base in any case.
  const std::string ours = commit_as_rig(checkout, tree_of(checkout, onto),
                                         std::vector{parent_of(checkout, commit)}, "The branch\n");
  Git git = checkout.with_setting("merge.conflictStyle", "merge")
                .with_setting("merge.directoryRenames", "conflict")
                .with_setting("merge.renames", "true")
                .with_setting("merge.renameLimit", "7000")
                .with_setting("merge.renormalize", "false");
  const Temporary temporary{tools.scratch};
  if (!git.settings("merge.*.driver").empty())
    git = git.in(mirror_of(repository.checkout, temporary)).jailed(repository, temporary);

  const Finished finished =
      git.attempt({"merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, commit});
  std::vector<std::string> fields = split_list(finished.output);
  if (finished.status > 1 || fields.empty())
    throw failure("git could not replay the change", finished, "put that right, and try again");
  Merged merged{.tree = fields.front(), .conflicts = {fields.begin() + 1, fields.end()}};
  // Some conflicts, such as one between two renamed folders, are no single file's.
  if (finished.status == 1 && merged.conflicts.empty())
    merged.conflicts = paths_of(changes_between(checkout, commit + "^", commit));
  return merged;
}

}  // namespace

Replay replay(const Repository& repository, const std::string& commit, const std::string& onto,
              const Tools& tools) {
  const Git git{tools.environment, repository};
  Merged merged = merge(git, repository, commit, onto, tools);
  if (!merged.conflicts.empty() || merged.tree == tree_of(git, onto))
    return {.conflicts = std::move(merged.conflicts)};
  if (parent_of(git, commit) == onto) return {.commit = commit};

  const std::vector<std::string> written =
      split_list(git.line({"rev-list", "--no-walk", "--no-commit-header", "--date=raw",
                           "--format=%an%x00%ae%x00%ad%x00%B%x00", commit, "--"}));
  const Git as_author = git.with_variable("GIT_AUTHOR_NAME", written.at(0))
                            .with_variable("GIT_AUTHOR_EMAIL", written.at(1))
                            .with_variable("GIT_AUTHOR_DATE", "@" + written.at(2));
  std::string replayed = commit_as_person(as_author, merged.tree, onto, written.at(3));
  pin_objects(git, repository, replayed);
  return {.commit = std::move(replayed)};
}

void lay_out_conflicts(const Worktree& worktree, const std::string& commit, const std::string& onto,
                       const Tools& tools) {
  const Git git{tools.environment, worktree.repository};
  lay_out(git, worktree, onto, merge(git, worktree.repository, commit, onto, tools).tree, tools);
}

}  // namespace rig::git

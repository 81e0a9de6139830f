// A worktree's files, through a jailed git with the person's settings and an index of its own. Of all that a
// seat can write in .git it takes only the index, and that only to know which files need no reading.
#pragma once

#include "rig/git/worktrees.h"
#include "trees.h"

namespace rig::git {

enum class Access { read, write };

class WorkFiles {
 public:
  WorkFiles(const Git& git, const Worktree& worktree, const Tools& tools, Access access);

  const Git& git() const { return git_; }

  // Makes the files those of `tree`, but for new ones, and gives the worktree that index.
  void check_out(const std::string& tree);

  // Starts from `base`, and takes in the changes to its files. Returns its paths.
  std::vector<std::string> add_tracked(const std::string& base);
  // Those whose commit or files have changed. The index still has them as the base does.
  const std::vector<std::string>& changed_submodules() const { return changed_submodules_; }
  // Neither ignored nor in the index. A repository that is nested in the worktree counts as a plain folder.
  std::vector<std::string> new_files() const;
  void add(std::span<const std::string> paths) const;
  void forget(std::span<const std::string> paths) const;
  std::string write_tree() const { return git_.line({"write-tree"}); }

  // What a sandbox leaves where it mounted over a file that was not there: empty and read-only.
  bool is_placeholder(const std::string& path) const;

 private:
  struct Listed {
    std::vector<std::string> paths, submodules;
  };
  // With no entry marked so that git would pass over its file.
  Listed borrow_index(const std::string& tree);

  Worktree worktree_;
  Temporary temporary_;
  fs::path index_;
  Git git_;
  std::vector<std::string> changed_submodules_;
};

// Makes HEAD `head`, and the index and the files those of `tree`. Only ignored files stay as they are.
void lay_out(const Git& git, const Worktree& worktree, const std::string& head, const std::string& tree,
             const Tools& tools);

}  // namespace rig::git

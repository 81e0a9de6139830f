// A real repository with a HOME of its own, and a worktree of rig's beside it.
#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <vector>

#include "rig/base/text.h"
#include "rig/git/changes.h"
#include "rig/git/landing.h"
#include "support/testing.h"

namespace rig::git {

using testing::error_from;
using testing::has;
using Paths = std::vector<std::string>;
// By path: a file's mode and bytes, a link's target, or that it is a folder.
using Files = std::map<std::string, std::string>;

Files files_in(const fs::path& top);

struct Project {
  // Its first commit has the files `a`, `b` and `src/c`, and ignores `*.ign`. `options` are for `git init`.
  explicit Project(const std::string& options = "");

  // The script must succeed. Returns its output without the final newline.
  std::string shell(const fs::path& folder, const std::string& script) const;
  std::string person(const std::string& script) const { return shell(checkout, script); }
  std::string worker(const std::string& script) const { return shell(worktree.folder, script); }
  // Runs the script in the checkout, and commits all.
  std::string commit(const std::string& script) const;
  // A commit on the branch's tip with the script's changes. Neither the branch nor the checkout changes.
  std::string offer(const std::string& script) const;
  // An executable shell script.
  void write_script(const fs::path& path, const std::string& body) const;

  // Takes the checkout as it now is for the target.
  void aim();
  // Makes the worktree at the branch's tip, which becomes `base`.
  Paths start(const Paths& copy = {});
  Survey look(const Paths& reported = {"."}) const { return survey(worktree, base, reported, tools); }
  std::string seal_all() const { return seal(worktree, base, look().tree, "Do the work\n", tools); }
  std::string tip() const { return tip_of(target, tools); }
  // Each entry with its marks.
  std::string index() const { return person("git ls-files --stage -v"); }
  std::string status() const { return person("git --no-optional-locks status --porcelain"); }

  testing::Scratch scratch;
  fs::path root, checkout;
  Environment environment;  // Of `shell`.
  Tools tools;
  Target target;
  Worktree worktree;
  std::string base;
};

}  // namespace rig::git

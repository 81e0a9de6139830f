// Takes the person's files and index from one commit to the next. Git prepares both out of sight, so that the
// checkout changes only by renames, each of which leaves a file wholly old or wholly new.
#pragma once

#include "rig/base/folders.h"
#include "trees.h"

namespace rig::git {

class FastForward {
 public:
  // The caller holds the lock on the index. `folder` is a place in .git for what is prepared.
  FastForward(const Git& git, const Repository& repository, const fs::path& folder, std::string from,
              std::string to);

  // Leaves out the paths that the index has as they are to be, since an earlier try got that far.
  void resume();

  // Each returns a clause that names what is in the way, or nothing. They come in this order.
  std::optional<std::string> prepare();
  std::optional<std::string> inspect_files();

  // It runs no program, and leaves alone the files that `inspect_files` named, or that changed since.
  void apply() const;

 private:
  enum class Obstacle { edited, untracked, read_only };

  bool is_prepared(const Change& change) const;
  std::set<std::string> edited_files() const;
  // What is in the way of the change, and why.
  std::optional<std::pair<Obstacle, std::string>> obstacle_to(const Change& change) const;
  std::optional<std::string> stranger_in(const fs::path& folder) const;
  bool is_as_inspected(const Change& change) const;
  void remove(const Change& change) const;
  void place(const Change& change) const;

  fs::path top_, index_;
  std::string from_, to_;
  Temporary temporary_;
  fs::path new_files_, new_index_;
  Git git_;
  std::vector<Change> changes_, staged_;
  std::set<std::string> leaving_, emptying_;  // Files that go, and the folders that they are in.
  std::set<std::string> edited_;
  std::map<std::string, FileVersion> inspected_;
};

}  // namespace rig::git

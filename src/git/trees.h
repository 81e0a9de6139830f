// Trees and commits. None of this reads a working tree.
#pragma once

#include "runner.h"

namespace rig::git {

struct Entry {
  std::string mode, id;

  bool exists() const { return mode != "000000"; }
  bool is_submodule() const { return mode == "160000"; }
  // Or a link.
  bool is_file() const { return exists() && !is_submodule(); }
  bool operator==(const Entry&) const = default;
};

struct Change {
  std::string path;
  Entry before, after;
  bool is_unmerged = false;
};

// Runs one of git's diff-… commands.
std::vector<Change> list_changes(const Git& git, const std::string& command, const Arguments& words);
std::vector<Change> changes_between(const Git& git, const std::string& from, const std::string& to,
                                    const Arguments& options = {});
std::vector<std::string> paths_of(std::span<const Change> changes);

// Gives each path its entry from that side, in the index.
void set_entries(const Git& git, std::span<const Change> changes, Entry Change::* side);

// Whether `path` is `folder` or lies below it. Both are as git writes them, and "" is the top.
bool covers(std::string_view folder, std::string_view path);

std::string tree_of(const Git& git, const std::string& commit);
// Throws unless it has exactly one.
std::string parent_of(const Git& git, const std::string& commit);

// Signed if the person's settings say so. `parent` is empty for a first commit.
std::string commit_as_person(const Git& git, const std::string& tree, const std::string& parent,
                             std::string_view message);
// Packs what the commit adds to its parent. A seat can replace a loose object with other bytes, which git would
// check out unnoticed, but it cannot write a pack, and git reads those first.
void pin_objects(const Git& git, const Repository& repository, const std::string& commit);
// Unsigned, and so never for the person's branch. It needs no identity to be set.
std::string commit_as_rig(const Git& git, const std::string& tree, std::span<const std::string> parents,
                          std::string_view message);

}  // namespace rig::git

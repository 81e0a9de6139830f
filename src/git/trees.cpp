#include "trees.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::git {
namespace {

// Signing needs the person's keys, so it runs outside any jail.
bool signs(const Git& git) {
  if (git.settings("commit.gpgsign").empty() || git.ask({"config", "--type=bool", "commit.gpgSign"}) != "true")
    return false;
  const auto names_program = [](const Git::Setting& setting) {
    return setting.is_local && (setting.key.ends_with("program") || setting.key.ends_with("command"));
  };
  if (std::ranges::none_of(git.settings("gpg.*"), names_program)) return true;
  throw Error{Code::refused, "the repository's own settings name a signing program, which rig does not run",
              "ask the person to commit, or to name it in their global git settings"};
}

}  // namespace

std::vector<Change> list_changes(const Git& git, const std::string& command, const Arguments& words) {
  Arguments all{command, "--raw", "-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none"};
  all.insert(all.end(), words.begin(), words.end());
  const std::vector<std::string> fields = split_list(git.output(all));
  std::vector<Change> changes;
  for (size_t at = 0; at + 1 < fields.size(); at += 2) {
    // :OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS
    const std::vector<std::string_view> parts = split(std::string_view{fields[at]}.substr(1), ' ');
    changes.push_back({.path = fields[at + 1],
                       .before = {std::string{parts.at(0)}, std::string{parts.at(2)}},
                       .after = {std::string{parts.at(1)}, std::string{parts.at(3)}},
                       .is_unmerged = parts.at(4) == "U"});
  }
  return changes;
}

std::vector<Change> changes_between(const Git& git, const std::string& from, const std::string& to,
                                    const Arguments& options) {
  Arguments words = options;
  words.insert(words.end(), {"--end-of-options", from, to, "--"});
  // It would read the whole index, to no purpose.
  return list_changes(git.with_index(""), "diff-tree", words);
}

std::vector<std::string> paths_of(std::span<const Change> changes) {
  std::vector<std::string> paths;
  for (const Change& change : changes) paths.push_back(change.path);
  return paths;
}

void set_entries(const Git& git, std::span<const Change> changes, Entry Change::* side) {
  if (changes.empty()) return;
  std::string entries;
  for (const Change& change : changes)
    entries += fmt::format("{} {}\t{}", (change.*side).mode, (change.*side).id, change.path) + '\0';
  git.output({"update-index", "-z", "--index-info"}, entries);
}

bool covers(std::string_view folder, std::string_view path) {
  return folder.empty() ||
         (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

std::string tree_of(const Git& git, const std::string& commit) {
  return git.line({"rev-parse", "--verify", "--end-of-options", commit + "^{tree}"});
}

std::string parent_of(const Git& git, const std::string& commit) {
  std::string parents = git.line({"rev-parse", commit + "^@"});
  if (lines_of(parents).size() == 1) return parents;
  throw Error{Code::invalid, fmt::format("commit {} does not have exactly one parent", commit)};
}

std::string commit_as_person(const Git& git, const std::string& tree, const std::string& parent,
                             std::string_view message) {
  Arguments words{"commit-tree", tree};
  if (!parent.empty()) words.insert(words.end(), {"-p", parent});
  if (signs(git)) words.emplace_back("-S");
  return git.line(words, message);
}

void pin_objects(const Git& git, const Repository& repository, const std::string& commit) {
  const std::string range = fmt::format("{0}\n^{0}^\n", commit);
  const std::string said = git.line(
      {"index-pack", "--stdin"},
      git.output({"pack-objects", "--quiet", "--revs", "--no-use-bitmap-index", "--no-sparse", "--stdout"},
                 range));
  const fs::path index =
      repository.common / "objects/pack" / fmt::format("pack-{}.idx", said.substr(said.find('\t') + 1));
  // The pack names each object by its bytes, so one that was replaced already is missing from it.
  const std::string listing = git.output({"show-index"}, read_file(index, 256 * mebibyte));
  std::set<std::string_view> packed;
  for (const std::string_view line : lines_of(listing)) packed.insert(split(line, ' ').at(1));
  const std::string needed = git.output({"rev-list", "--objects", "--no-object-names", "--stdin"}, range);
  for (const std::string_view id : lines_of(needed)) {
    if (packed.contains(id)) continue;
    throw Error{Code::refused,
                fmt::format("the object {} in {} is not what its name says", id, repository.common.native()),
                "see `git fsck`"};
  }
}

std::string commit_as_rig(const Git& git, const std::string& tree, std::span<const std::string> parents,
                          std::string_view message) {
  Arguments words{"commit-tree", tree};
  for (const std::string& parent : parents) words.insert(words.end(), {"-p", parent});
  return git.with_variable("GIT_AUTHOR_NAME", "rig")
      .with_variable("GIT_AUTHOR_EMAIL", "rig@localhost")
      .with_variable("GIT_COMMITTER_NAME", "rig")
      .with_variable("GIT_COMMITTER_EMAIL", "rig@localhost")
      .line(words, message);
}

}  // namespace rig::git

#include <algorithm>

#include "rig/base/text.h"
#include "rig/git/changes.h"
#include "rig/git/litter.h"
#include "work_files.h"

namespace rig::git {
namespace {

// As git writes paths, with "" for the top. One outside the worktree covers nothing.
std::string as_in_git(const std::string& reported, const fs::path& top) {
  const fs::path relative =
      (top / reported / "").lexically_normal().parent_path().lexically_relative(top.lexically_normal());
  if (reported.empty()) return "..";
  return relative == "." ? "" : relative.native();
}

size_t count_markers(const Git& git, const Entry& entry) {
  if (!entry.is_file()) return 0;
  const std::string text = git.output({"cat-file", "blob", entry.id});
  return static_cast<size_t>(std::ranges::count_if(lines_of(text), [](std::string_view line) {
    constexpr size_t shortest = 7;
    if (!line.starts_with('<') && !line.starts_with('>')) return false;
    const size_t length = line.find_first_not_of(line.front());
    return length != std::string_view::npos && length >= shortest && line[length] == ' ';
  }));
}

std::vector<std::string> with_new_markers(const Git& git, const std::string& base, const std::string& tree) {
  std::vector<Change> suspects = changes_between(git, base, tree, {"--no-textconv", "-G^(<{7,}|>{7,}) "});
  std::erase_if(suspects, [&](const Change& change) {
    return count_markers(git, change.after) <= count_markers(git, change.before);
  });
  return paths_of(suspects);
}

}  // namespace

Survey survey(const Worktree& worktree, const std::string& base, std::span<const std::string> reported,
              const Tools& tools) {
  std::vector<std::string> named;
  for (const std::string& path : reported) named.push_back(as_in_git(path, worktree.folder));
  const auto is_covered = [&](const std::string& path) {
    return std::ranges::any_of(named, [&](const std::string& folder) { return covers(folder, path); });
  };

  const Git git{tools.environment, worktree.repository};
  WorkFiles files{git, worktree, tools, Access::read};
  std::vector<std::string> known = files.add_tracked(base);
  Survey found{.submodules = files.changed_submodules()};
  std::vector<std::string> wanted;
  for (const std::string& path : files.new_files()) {
    const bool is_named = std::ranges::count(named, path) > 0;
    if (!is_named && files.is_placeholder(path)) continue;
    known.push_back(path);
    (!is_named && looks_like_litter(path) ? found.litter : wanted).push_back(path);
  }
  files.add(wanted);
  found.tree = files.write_tree();

  std::vector<Change> covered;
  for (const Change& change : changes_between(git, base, found.tree)) {
    is_covered(change.path) ? covered.push_back(change) : found.unreported.push_back(change.path);
  }
  found.files = paths_of(covered);
  if (!found.unreported.empty()) {
    files.git().output({"read-tree", base});
    set_entries(files.git(), covered, &Change::after);
    found.tree = files.write_tree();
  }
  found.conflicted = with_new_markers(git, base, found.tree);

  for (size_t at = 0; at < named.size(); ++at) {
    const auto is_in_it = [&](const std::string& path) { return covers(named[at], path); };
    const auto holds_it = [&](const std::string& submodule) { return covers(submodule, named[at]); };
    if (!named[at].empty() && std::ranges::none_of(known, is_in_it) &&
        std::ranges::none_of(found.submodules, holds_it))
      found.unknown.push_back(reported[at]);
  }
  return found;
}

}  // namespace rig::git

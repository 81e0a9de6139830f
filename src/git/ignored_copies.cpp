#include <algorithm>

#include "furnishing.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

constexpr auto copy_limit = 1800s;

using Names = std::span<const std::string>;

std::vector<std::string> names_in(const fs::path& path) {
  std::vector<std::string> names;
  for (const fs::path& name : path.lexically_normal()) {
    if (!name.empty() && name != ".") names.push_back(name);
  }
  return names;
}

// Matches a pattern against one ignored file or folder, and against what is in it.
struct Search {
  fs::path top;
  std::set<fs::path> found;

  // `rest` leads from `path` to what is ignored.
  void match(const fs::path& path, Names rest, Names pattern) {
    if (pattern.empty()) {
      fs::path whole = path;
      for (const std::string& name : rest) whole /= name;
      found.insert(whole);
    } else if (pattern.front() == "**") {
      match(path, rest, pattern.subspan(1));
      if (!rest.empty()) match(path / rest.front(), rest.subspan(1), pattern);
    } else if (!rest.empty()) {
      if (rest.front() == pattern.front() || name_matches(rest.front(), pattern.front()))
        match(path / rest.front(), rest.subspan(1), pattern.subspan(1));
    } else if (type_at(top / path) == fs::file_type::directory) {
      std::error_code unreadable;
      for (const fs::directory_entry& entry : fs::directory_iterator{top / path, unreadable})
        match(path, std::vector<std::string>{entry.path().filename()}, pattern);
    }
  }
};

}  // namespace

std::vector<std::string> copy_ignored(const Git& checkout, const Git& jailed,
                                      std::span<const std::string> patterns, const Tools& tools) {
  std::vector<std::string> notes;
  if (patterns.empty()) return notes;
  const std::vector<std::string> ignored = split_list(
      checkout.output({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"}));
  std::set<fs::path> chosen;
  for (const std::string& pattern : patterns) {
    Search search{.top = checkout.top()};
    const std::vector<std::string> wanted = names_in(pattern);
    for (const std::string& path : ignored) search.match({}, names_in(path), wanted);
    if (search.found.empty()) {
      notes.push_back(fmt::format("nothing was copied for `{}`, which matches no ignored file in {}",
                                  one_line(pattern, 400), checkout.top().native()));
    }
    chosen.merge(search.found);
  }

  std::vector<fs::path> copied;
  // A folder comes before what is in it.
  for (const fs::path& path : chosen) {
    const fs::path copy = jailed.top() / path;
    if (first_non_folder(jailed.top(), path) || is_present(copy)) continue;
    fs::create_directories(copy.parent_path());
    const Finished finished = run({.arguments = {checkout.program("cp"), "--archive", "--reflink=auto",
                                                 "--no-target-directory", checkout.top() / path, copy},
                                   .environment = without_redirections(tools.environment)},
                                  {}, copy_limit);
    if (finished.status == 0) {
      copied.push_back(path);
    } else {
      notes.push_back(fmt::format("{} was not copied in full: {}", one_line(path.native(), 400),
                                  one_line(finished.errors, 400)));
    }
  }
  // A secret that only an uncommitted rule ignores would count as the worker's change, and could land.
  if (!chosen.empty()) remove_new_files(jailed);
  for (const fs::path& path : copied) {
    if (is_present(jailed.top() / path)) continue;
    notes.push_back(fmt::format("{} was not copied, since no committed .gitignore covers it",
                                one_line(path.native(), 400)));
  }
  return notes;
}

}  // namespace rig::git

#include "fast_forward.h"

#include <algorithm>

#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

std::string listed(const std::set<std::string>& paths) {
  constexpr size_t most_shown = 10;
  std::vector<std::string> shown;
  for (const std::string& path : paths) {
    if (shown.size() < most_shown) shown.push_back(one_line(path, 400));
  }
  return join(shown, ", ") +
         (paths.size() > most_shown ? fmt::format(" and {} more", paths.size() - most_shown) : "");
}

std::vector<std::string> folders_above(const fs::path& path) {
  std::vector<std::string> folders;
  for (fs::path folder = path.parent_path(); !folder.empty(); folder = folder.parent_path())
    folders.push_back(folder);
  return folders;
}

// A filter may be a script in the checkout, which an earlier landing wrote.
Git with_filters(Git git, const Repository& repository, const Temporary& temporary) {
  const std::vector<Git::Setting> filters = git.filters();
  if (filters.empty()) return git;
  git = git.jailed(repository, temporary);
  for (const Git::Setting& filter : filters) {
    // Git replaces %f in all but a `process`.
    const std::string top = shell_quote(repository.checkout.native());
    const std::string change = "cd " + (filter.key.ends_with(".process") ? top : replace_all(top, "%", "%%"));
    git = git.with_setting(filter.key, filter.value.empty() ? "" : change + " || exit; " + filter.value);
  }
  return git;
}

}  // namespace

FastForward::FastForward(const Git& git, const Repository& repository, const fs::path& folder, std::string from,
                         std::string to)
    : top_(repository.checkout),
      index_(own_folder(repository) / "index"),
      from_(std::move(from)),
      to_(std::move(to)),
      temporary_(folder),
      new_files_(temporary_.path() / "files"),
      new_index_(temporary_.path() / "index"),
      git_(with_filters(git.with_setting("core.splitIndex", "false"), repository, temporary_)),
      changes_(changes_between(git, from_, to_)),
      staged_(list_changes(git, "diff-index", {"--cached", from_, "--"})) {
  for (const Change& change : changes_) {
    if (change.before.is_file() && !change.after.is_file()) leaving_.insert(change.path);
    if (change.before.is_submodule() && !change.after.is_submodule()) emptying_.insert(change.path);
    if (change.after.exists()) continue;
    for (std::string& above : folders_above(change.path)) emptying_.insert(std::move(above));
  }
}

void FastForward::resume() {
  std::map<std::string, Entry> in_index;
  for (const Change& change : staged_) in_index[change.path] = change.after;
  std::set<std::string> done;
  std::erase_if(changes_, [&](const Change& change) {
    const auto found = in_index.find(change.path);
    return found != in_index.end() && found->second == change.after && done.insert(change.path).second;
  });
  std::erase_if(staged_,
                [&](const Change& change) { return !change.is_unmerged && done.contains(change.path); });
}

std::optional<std::string> FastForward::prepare() {
  std::set<std::string> files, folders, unmerged, overlapping;
  for (const Change& change : changes_) {
    files.insert(change.path);
    if (!change.after.exists()) continue;
    for (std::string& above : folders_above(change.path)) folders.insert(std::move(above));
  }
  for (const Change& change : staged_) {
    if (change.is_unmerged) unmerged.insert(change.path);
    const bool is_below_a_file = std::ranges::any_of(
        folders_above(change.path), [&](const std::string& above) { return files.contains(above); });
    if (files.contains(change.path) || folders.contains(change.path) || is_below_a_file)
      overlapping.insert(change.path);
  }
  if (!unmerged.empty()) return fmt::format("the checkout has unresolved conflicts in {}", listed(unmerged));
  if (!overlapping.empty())
    return fmt::format("staged changes to {} would be overwritten", listed(overlapping));

  refuse_link(index_);
  if (!copy_index(index_, new_index_)) return "the checkout has no index";
  const fs::file_time_type written = fs::last_write_time(new_index_);
  fs::create_directory(new_files_);
  git_.in(new_files_).with_index(new_index_).output({"read-tree", "-m", "-u", from_, to_});
  // Git could not look at the files that changed in the instant of the old index. By this time it knows to
  // later.
  fs::last_write_time(new_index_, written);
  return std::nullopt;
}

// A sparse checkout leaves some out.
bool FastForward::is_prepared(const Change& change) const {
  return change.after.exists() && !first_non_folder(new_files_, change.path) &&
         is_present(new_files_ / change.path);
}

// By content, in an index of their own, which has neither their times nor any mark to pass them over.
std::set<std::string> FastForward::edited_files() const {
  std::vector<Change> present = changes_;
  std::erase_if(present, [&](const Change& change) {
    return !change.before.is_file() || !is_present(top_ / change.path);
  });
  if (present.empty()) return {};
  const Git git = git_.with_index(temporary_.path() / "old-index").with_setting("core.sparseCheckout", "false");
  set_entries(git, present, &Change::before);
  git.output({"update-index", "-q", "--refresh"});
  const std::vector<std::string> paths = paths_of(list_changes(git, "diff-files", {}));
  return {paths.begin(), paths.end()};
}

std::optional<std::string> FastForward::stranger_in(const fs::path& folder) const {
  if (!emptying_.contains(folder)) return folder.native() + "/";
  for (const fs::directory_entry& entry : fs::directory_iterator{top_ / folder}) {
    const fs::path path = folder / entry.path().filename();
    if (type_at(entry) != fs::file_type::directory) {
      if (!leaving_.contains(path)) return path;
    } else if (auto stranger = stranger_in(path)) {
      return stranger;
    }
  }
  return std::nullopt;
}

auto FastForward::obstacle_to(const Change& change) const -> std::optional<std::pair<Obstacle, std::string>> {
  const bool writes = is_prepared(change);
  if (change.before.is_submodule() && !change.after.is_file()) return std::nullopt;
  if (const auto above = first_non_folder(top_, change.path)) {
    if (!writes || leaving_.contains(*above)) return std::nullopt;
    return std::pair{Obstacle::untracked, above->native()};
  }
  const fs::file_type type = type_at(top_ / change.path);
  if (type == fs::file_type::not_found) {
    if (!writes) return std::nullopt;
    if (change.before.is_file()) return std::pair{Obstacle::edited, change.path};
  } else if (change.before.is_file()) {
    if (edited_.contains(change.path)) return std::pair{Obstacle::edited, change.path};
  } else if (type != fs::file_type::directory) {
    return std::pair{Obstacle::untracked, change.path};
  } else if (change.after.is_file()) {
    if (const auto stranger = stranger_in(change.path)) return std::pair{Obstacle::untracked, *stranger};
  }
  fs::path folder = (top_ / change.path).parent_path();
  while (!is_present(folder)) folder = folder.parent_path();
  if (!is_writable(folder)) return std::pair{Obstacle::read_only, folder.native()};
  return std::nullopt;
}

std::optional<std::string> FastForward::inspect_files() {
  for (const Change& change : changes_) inspected_[change.path] = version_of(top_ / change.path);
  edited_ = edited_files();
  std::map<Obstacle, std::set<std::string>> found;
  std::erase_if(changes_, [&](const Change& change) {
    const auto obstacle = obstacle_to(change);
    if (obstacle) found[obstacle->first].insert(obstacle->second);
    return obstacle.has_value();
  });
  std::vector<std::string> clauses;
  for (const auto& [obstacle, paths] : found) {
    if (obstacle == Obstacle::edited)
      clauses.push_back(fmt::format("uncommitted changes to {} would be overwritten", listed(paths)));
    if (obstacle == Obstacle::untracked)
      clauses.push_back(fmt::format("the untracked or ignored {} would be overwritten", listed(paths)));
    if (obstacle == Obstacle::read_only) clauses.push_back(fmt::format("{} cannot be written", listed(paths)));
  }
  if (clauses.empty()) return std::nullopt;
  return join(clauses, ", and ");
}

bool FastForward::is_as_inspected(const Change& change) const {
  return inspected_.at(change.path) == version_of(top_ / change.path);
}

void FastForward::remove(const Change& change) const {
  if (first_non_folder(top_, change.path)) return;
  // A submodule's folder goes only if it is empty.
  std::error_code not_empty;
  const fs::file_type type = type_at(top_ / change.path);
  if (change.before.is_file() && type != fs::file_type::directory && is_as_inspected(change))
    fs::remove(top_ / change.path);
  if (change.before.is_submodule() && type == fs::file_type::directory)
    fs::remove(top_ / change.path, not_empty);
  for (const std::string& above : folders_above(change.path)) fs::remove(top_ / above, not_empty);
}

void FastForward::place(const Change& change) const {
  const fs::path path = top_ / change.path;
  const bool replaces = change.before.is_file() && change.after.is_file();
  if (first_non_folder(top_, change.path) || (replaces ? !is_as_inspected(change) : is_present(path))) return;
  fs::create_directories(change.after.is_submodule() ? path : path.parent_path());
  if (change.after.is_file()) move_file(new_files_ / change.path, path);
}

void FastForward::apply() const try {
  for (const Change& change : changes_) {
    const bool stays = change.before.is_submodule() ? change.after.is_submodule()
                                                    : change.after.is_file() && is_prepared(change);
    if (change.before.exists() && !stays) remove(change);
  }
  for (const Change& change : changes_) {
    if (is_prepared(change)) place(change);
  }
  move_file(new_index_, index_);
} catch (const std::runtime_error&) {
  throw Error{
      Code::unavailable,
      fmt::format("the branch has moved, but the checkout is not up to date: {}", current_error().what()),
      "put that right, and land again. Until then the checkout's index stays locked"};
}

}  // namespace rig::git

#include "rig/brain/place.h"

#include "resolved.h"
#include "rig/base/beneath.h"
#include "rig/base/error.h"
#include "rig/base/search_path.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"

namespace rig::brain {
namespace {

// One of git's files that hold a path, which may be relative to their folder.
fs::path path_in(const fs::path& folder, const char* file, std::string_view prefix) {
  const Fd opened = open_file_beneath(folder, file);
  const std::string text = opened ? read_range(opened.get(), 0, 4 * kibibyte) : "";
  if (text.empty() || !text.starts_with(prefix)) return {};
  return resolved(folder / trim(text.substr(prefix.size())));
}

// A seat can write a worktree's `.git` file, so it counts only if the repository that it names points back.
std::optional<fs::path> linked_git_folder(const fs::path& checkout) {
  const fs::path named = path_in(checkout, ".git", "gitdir:");
  if (named.parent_path().filename() != "worktrees" || path_in(named, "gitdir", "") != checkout / ".git")
    return std::nullopt;
  return named;
}

std::string commit_named(const Place& place, const std::string& name) {
  const Environment environment = current_environment();
  const auto git = find_program_outside({place.repository, place.folder}, "git", environment);
  if (!git) return "";
  const fs::path git_folder = linked_git_folder(place.folder).value_or(place.repository / ".git");
  const Finished finished = run(
      {.arguments = {*git, "--git-dir", git_folder, "rev-parse", "--verify", "--quiet", name}, .folder = "/"},
      {}, 5s);
  return finished.status == 0 ? std::string{trim(finished.output)} : "";
}

}  // namespace

Place place_of(const fs::path& checkout) {
  const auto linked = linked_git_folder(checkout);
  if (!linked) return {checkout, checkout};
  const fs::path common = linked->parent_path().parent_path();
  return {common.filename() == ".git" ? common.parent_path() : common, checkout};
}

Place place_of(const fs::path& team_checkout, const spec::Seat& seat) {
  Place place = place_of(team_checkout);
  if (seat.worktree) {
    place.folder = seat.worktree->folder;
  } else if (const auto own = git::repository_root(seat.folder);
             own && place_of(*own).repository == place.repository) {
    place.folder = *own;
  }
  return place;
}

std::string head_commit(const Place& place) { return commit_named(place, "HEAD"); }

std::string head_commit_at(const Place& place, Time at) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(at).time_since_epoch();
  return commit_named(place, fmt::format("HEAD@{{{} +0000}}", seconds.count()));
}

}  // namespace rig::brain

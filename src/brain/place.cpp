#include "rig/brain/place.h"

#include <algorithm>

#include "rig/base/beneath.h"
#include "rig/base/error.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "rig/runtime/digest.h"

namespace rig::brain {
namespace {

// Past these, only sizes count, so that no entry makes a question slow.
constexpr uintmax_t most_bytes_hashed = 16 * mebibyte;
constexpr size_t most_files_listed = 5000;
// Running the code makes these, and changes nothing that an entry could be about.
constexpr auto leavings = std::to_array<std::string_view>({"__pycache__", "node_modules", "target"});

fs::path resolved(const fs::path& path) {
  std::error_code unreadable;
  return fs::weakly_canonical(path, unreadable);
}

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

std::string head_commit(const Place& place) {
  const Environment environment = current_environment();
  const auto git = find_program("git", environment);
  if (!git) return "";
  const fs::path git_folder = linked_git_folder(place.folder).value_or(place.repository / ".git");
  const Finished finished = run(
      {.arguments = {*git, "--git-dir", git_folder, "rev-parse", "--verify", "--quiet", "HEAD"}, .folder = "/"},
      {}, 5s);
  return finished.status == 0 ? std::string{trim(finished.output)} : "";
}

Sight::Sight(const Place& place, const Home& home)
    : top_(resolved(place.folder)), state_(resolved(home.state)) {}

// rig's state may lie inside a checkout, and its worktrees lie inside its state.
bool Sight::is_hidden(const fs::path& path) const { return is_within(path, state_) && is_within(state_, top_); }

std::optional<fs::path> Sight::locate(const fs::path& path) const {
  const fs::path real = resolved((top_ / path).lexically_normal());
  if (real.empty() || !is_within(real, top_) || is_hidden(real)) return std::nullopt;
  const fs::path relative = real.lexically_relative(top_);
  return relative.has_filename() ? relative : relative.parent_path();
}

const std::string& Sight::hash(const std::string& path) {
  const auto [known, is_new] = hashes_.try_emplace(path);
  if (const auto relative = is_new ? locate(path) : std::nullopt) {
    std::error_code absent;
    known->second = fs::is_directory(top_ / *relative, absent) ? hash_folder(*relative) : hash_file(*relative);
  }
  return known->second;
}

std::string Sight::hash_file(const fs::path& relative) const {
  const Fd file = open_file_beneath(top_, relative);
  if (!file) return "";
  std::error_code gone;
  const uintmax_t size = fs::file_size(top_ / relative, gone);
  if (size > most_bytes_hashed) return fmt::format("{} bytes", size);
  return runtime::sha256(read_range(file.get(), 0, size));
}

std::string Sight::hash_folder(const fs::path& relative) const {
  std::map<fs::path, uintmax_t> sizes;
  uintmax_t total = 0;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry{(top_ / relative).lexically_normal(),
                                              fs::directory_options::skip_permission_denied, failure};
       !failure && entry != end(entry) && sizes.size() < most_files_listed; entry.increment(failure)) {
    const std::string name = entry->path().filename();
    std::error_code gone;
    if (name.starts_with('.') || std::ranges::count(leavings, name) > 0 || is_hidden(entry->path())) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status(gone))) {
      total += sizes[entry->path().lexically_relative(top_)] = entry->file_size(gone);
    }
  }
  std::string listing;
  for (const auto& [file, size] : sizes)
    listing += fmt::format("{}/{}/{}\n", file.native(), size, total > most_bytes_hashed ? "" : hash_file(file));
  return runtime::sha256(listing);
}

}  // namespace rig::brain

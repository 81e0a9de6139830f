#include "rig/brain/place.h"

#include <algorithm>

#include "rig/base/beneath.h"
#include "rig/base/error.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"
#include "rig/brain/hash_cache.h"
#include "rig/git/checkout.h"
#include "rig/git/listing.h"
#include "rig/runtime/digest.h"

namespace rig::brain {
namespace {

// Past these, only sizes count, so that no entry makes a question slow.
constexpr uintmax_t most_bytes_hashed = 16 * mebibyte;
constexpr size_t most_files_listed = 5000;
constexpr size_t hashes_kept = 25'000;
// Running the code makes these, and changes nothing that an entry could be about.
constexpr auto leavings = std::to_array<std::string_view>({"__pycache__", "node_modules"});

bool is_left_out(const fs::path& name) {
  return name.native().starts_with('.') || std::ranges::count(leavings, name.native()) > 0;
}

std::string content_hash(const Fd& file, const FileStamp& stamp) {
  static HashCache cache{hashes_kept};
  return cache.get(stamp, [&] { return runtime::sha256(read_range(file.get(), 0, stamp.size)); });
}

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

std::string commit_named(const Place& place, const std::string& name) {
  const Environment environment = current_environment();
  const auto git = find_program("git", environment);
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

Sight::Sight(const Place& place, const Home& home)
    : repository_(place.repository), top_(resolved(place.folder)), state_(resolved(home.state)) {}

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
  const FileStamp stamp = stamp_of(file.get());
  return stamp.size > most_bytes_hashed ? fmt::format("{} bytes", stamp.size) : content_hash(file, stamp);
}

void Sight::walk(const fs::path& relative, std::set<std::string>& files) const {
  std::error_code failure;
  for (fs::recursive_directory_iterator entry{(top_ / relative).lexically_normal(),
                                              fs::directory_options::skip_permission_denied, failure};
       !failure && entry != end(entry) && files.size() < most_files_listed; entry.increment(failure)) {
    const fs::path& path = entry->path();
    // Build tools, such as Cargo, mark their output with that file.
    if (is_left_out(path.filename()) || is_hidden(path) || is_present(path / "CACHEDIR.TAG")) {
      entry.disable_recursion_pending();
    } else if (type_at(path) == fs::file_type::regular) {
      files.insert(path.lexically_relative(top_));
    }
  }
}

std::set<std::string> Sight::files_in(const fs::path& relative) const {
  const fs::path common = repository_ / ".git";
  std::vector<std::string> listed;
  // A `.git` file could lead anywhere.
  if (type_at(common) == fs::file_type::directory)
    listed = git::unignored_files(common, top_, relative, current_environment());
  std::ranges::sort(listed);
  std::set<std::string> files;
  // Git knows nothing of a plain folder, an ignored one, or the inside of a submodule.
  if (listed.empty()) walk(relative, files);
  const size_t start = relative == "." ? 0 : relative.native().size() + 1;
  const bool holds_state = is_within(state_, top_);
  for (const std::string& path : listed) {
    if (files.size() >= most_files_listed) break;
    const fs::path below = path.substr(std::min(start, path.size()));
    if (std::ranges::any_of(below, is_left_out) || (holds_state && is_hidden(top_ / path))) continue;
    const fs::file_type type = type_at(top_.native() + '/' + path);
    if (type == fs::file_type::regular) files.insert(path);
    if (type == fs::file_type::directory && locate(path)) walk(path, files);
  }
  return files;
}

std::string Sight::hash_folder(const fs::path& relative) const {
  std::string sizes, contents;
  uintmax_t total = 0;
  for (const std::string& path : files_in(relative)) {
    const Fd file = open_file_beneath(top_, path);
    if (!file) continue;
    const FileStamp stamp = stamp_of(file.get());
    total += stamp.size;
    sizes += fmt::format("{}/{}\n", path, stamp.size);
    if (total <= most_bytes_hashed) contents += content_hash(file, stamp);
  }
  return runtime::sha256(total > most_bytes_hashed ? sizes : sizes + contents);
}

}  // namespace rig::brain

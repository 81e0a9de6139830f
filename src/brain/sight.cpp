#include "rig/brain/sight.h"

#include <algorithm>
#include <utility>

#include "resolved.h"
#include "rig/base/beneath.h"
#include "rig/base/error.h"
#include "rig/base/folders.h"
#include "rig/brain/hash_cache.h"
#include "rig/git/listing.h"
#include "rig/runtime/digest.h"

namespace rig::brain {
namespace {

// Past these, only sizes count, so that no entry makes a question slow.
constexpr uintmax_t most_bytes_hashed = 16 * mebibyte;
constexpr size_t most_files_listed = 5000;
constexpr size_t hashes_kept = 25'000;
// So many paths fit any command line.
constexpr size_t most_folders_at_once = 25;
// Running the code makes these, and changes nothing that an entry could be about.
constexpr auto leavings = std::to_array<std::string_view>({"__pycache__", "node_modules"});

bool is_left_out(const fs::path& name) {
  return name.native().starts_with('.') || std::ranges::count(leavings, name.native()) > 0;
}

std::string content_hash(const Fd& file, const FileStamp& stamp) {
  static HashCache cache{hashes_kept};
  return cache.get(stamp, [&] { return runtime::sha256(read_range(file.get(), 0, stamp.size)); });
}

}  // namespace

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

void Sight::list(std::span<const std::string> folders) {
  listed_folders_.insert(folders.begin(), folders.end());
  const fs::path common = repository_ / ".git";
  // A `.git` file could lead anywhere.
  if (folders.empty() || type_at(common) != fs::file_type::directory) return;
  for (std::string& path : git::unignored_files(common, top_, folders, current_environment()))
    listed_files_.insert(std::move(path));
}

void Sight::expect(std::span<const std::string> paths) {
  std::vector<std::string> folders;
  for (const std::string& path : paths) {
    if (type_at(top_ / path) != fs::file_type::directory) continue;
    const auto relative = locate(path);
    if (!relative || listed_folders_.contains(*relative) || std::ranges::count(folders, relative->native()) > 0)
      continue;
    folders.push_back(*relative);
    if (folders.size() == most_folders_at_once) list(std::exchange(folders, {}));
  }
  list(folders);
}

std::set<std::string> Sight::files_in(const fs::path& relative) {
  if (!listed_folders_.contains(relative)) list({&relative.native(), 1});
  const std::string prefix = relative == "." ? "" : relative.native() + '/';
  std::vector<std::string> listed;
  if (listed_files_.contains(relative)) listed.push_back(relative);
  for (auto path = listed_files_.lower_bound(prefix); path != listed_files_.end() && path->starts_with(prefix);
       ++path)
    listed.push_back(*path);
  std::set<std::string> files;
  // Git knows nothing of a plain folder, an ignored one, or the inside of a submodule.
  if (listed.empty()) walk(relative, files);
  const bool holds_state = is_within(state_, top_);
  for (const std::string& path : listed) {
    if (files.size() >= most_files_listed) break;
    const fs::path below = path.substr(std::min(prefix.size(), path.size()));
    if (std::ranges::any_of(below, is_left_out) || (holds_state && is_hidden(top_ / path))) continue;
    const fs::file_type type = type_at(top_.native() + '/' + path);
    if (type == fs::file_type::regular) files.insert(path);
    if (type == fs::file_type::directory && locate(path)) walk(path, files);
  }
  return files;
}

std::string Sight::hash_folder(const fs::path& relative) {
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

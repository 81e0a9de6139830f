#include "rig/git/checkout.h"

#include "rig/base/search_path.h"
#include "rig/base/text.h"

namespace rig::git {

std::optional<fs::path> repository_root(const fs::path& folder) {
  std::error_code unreadable;
  for (fs::path place = fs::weakly_canonical(folder, unreadable); place.has_relative_path();
       place = place.parent_path()) {
    if (fs::is_regular_file(place / ".git", unreadable) || fs::exists(place / ".git/HEAD", unreadable))
      return place;
  }
  return std::nullopt;
}

std::optional<Status> checkout_status(const fs::path& folder, const Environment& environment) {
  const auto root = repository_root(folder);
  const auto git = root ? find_program_outside({*root}, "git", environment) : std::nullopt;
  if (!git) return std::nullopt;
  const Finished finished =
      run({.arguments = {*git, "--no-optional-locks", "-c", "core.fsmonitor=false", "status", "--porcelain=v2",
                         "--branch", "--ignore-submodules=dirty"},
           .environment = environment,
           .folder = folder},
          {}, 5s);
  if (finished.status != 0) return std::nullopt;
  constexpr std::string_view head = "# branch.head ";
  Status status;
  for (const std::string_view line : lines_of(finished.output)) {
    if (line.starts_with(head) && !line.ends_with(" (detached)")) status.branch = line.substr(head.size());
    if (!line.starts_with('#')) ++status.changed_files;
  }
  return status;
}

}  // namespace rig::git

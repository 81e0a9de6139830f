#include "worktree.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::runtime {
namespace {

// Sandboxes put a placeholder at a path that is missing, which git would then stumble over.
void add_present(std::vector<fs::path>& paths, const fs::path& folder, std::string_view names) {
  for (const std::string_view name : split(names, ' ')) {
    if (fs::exists(folder / name)) paths.push_back(folder / name);
  }
}

// Sandboxes' placeholders are empty files and folders.
bool has_content(const fs::path& folder) {
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry{folder, unreadable}, end; entry != end;
       entry.increment(unreadable)) {
    if (entry->is_symlink() || (entry->is_regular_file() && entry->file_size(unreadable) > 0)) return true;
  }
  return false;
}

}  // namespace

void reach_into_worktree(Reach& reach, Launch& launch, const spec::Seat& seat) {
  const auto& [checkout, common] = seat.worktree->repository;
  for (const fs::path& path : seat.sandbox.writable) {
    const auto overlaps = [real = fs::weakly_canonical(path)](const fs::path& own) {
      return is_within(real, own) || is_within(own, real);
    };
    if ((overlaps(checkout) || overlaps(common)) && std::erase(reach.writable, path) > 0) {
      launch.notes.push_back(
          fmt::format("{} is not made writable, so that your checkout stays out of reach", path.native()));
    }
  }
  if (seat.access != spec::Access::write) return;

  const fs::path own = seat.worktree->git_folder();
  // Both mean the same to git when empty as when missing, but only a file that is there can be protected.
  open_for_appending(own / "config.worktree");
  if (!fs::exists(common / "reftable")) open_for_appending(common / "packed-refs");

  reach.writable.insert(reach.writable.end(), {seat.worktree->folder, own});
  add_present(reach.writable, common, "objects lfs");
  // The first two hold the person's history. The others choose which settings and hooks git takes there.
  add_present(reach.read_only, common, "objects/pack objects/info");
  add_present(reach.read_only, own, "commondir gitdir config.worktree modules");
  add_present(reach.read_only, seat.worktree->folder, ".git");
}

std::vector<fs::path> rest_of_git(const git::Repository& repository) {
  std::vector<fs::path> paths;
  add_present(paths, repository.common,
              "HEAD ORIG_HEAD FETCH_HEAD index refs packed-refs reftable logs config hooks info modules");
  return paths;
}

bool has_project_settings(const spec::Seat& seat, std::string_view name) {
  for (fs::path folder : {seat.worktree->folder, seat.worktree->repository.checkout}) {
    if (has_content(folder / name)) return true;
    for (const fs::path& part : seat.folder.lexically_relative(seat.worktree->folder)) {
      folder /= part;
      if (has_content(folder / name)) return true;
    }
  }
  return false;
}

}  // namespace rig::runtime

#include "rig/spec/worktrees.h"

namespace rig::spec {
namespace {

fs::path moved(const fs::path& folder, const fs::path& from, const fs::path& to) {
  return (to / folder.lexically_relative(from) / "").lexically_normal().parent_path();
}

}  // namespace

fs::path folder_in_checkout(const Seat& seat) {
  if (!seat.worktree) return seat.folder;
  return moved(seat.folder, seat.worktree->folder, seat.worktree->repository.checkout);
}

Error missing_folder(const fs::path& folder) {
  return {Code::not_found, fmt::format("its folder {} does not exist", folder.native()),
          "create it, or name another with --cwd"};
}

bool move_into(Seat& seat, const git::Worktree& worktree) {
  const fs::path folder = fs::weakly_canonical(folder_in_checkout(seat));
  if (!is_within(folder, worktree.repository.checkout)) return false;
  seat.folder = moved(folder, worktree.repository.checkout, worktree.folder);
  seat.worktree = worktree;
  return true;
}

}  // namespace rig::spec

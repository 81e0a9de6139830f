#include "layout.h"

#include <array>

#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {

fs::path destination_of(const fs::path& pointer) {
  std::error_code unreadable;
  if (type_at(pointer) != fs::file_type::regular || fs::file_size(pointer, unreadable) > mebibyte) return {};
  const std::string text = read_file(pointer, mebibyte);
  constexpr std::string_view label = "gitdir: ";
  std::string_view named = text;
  if (named.starts_with(label)) named.remove_prefix(label.size());
  named = named.substr(0, named.find_last_not_of("\r\n") + 1);
  return (fs::weakly_canonical(pointer.parent_path() / named, unreadable) / "").parent_path();
}

fs::path own_folder(const Repository& repository) {
  std::error_code gone;
  const fs::path entry = fs::weakly_canonical(repository.checkout, gone) / ".git";
  const fs::path common = fs::weakly_canonical(repository.common, gone);
  fs::path own = fs::is_directory(entry, gone) ? fs::canonical(entry) : destination_of(entry);
  // A `.git` file that a seat made could name any repository. A real worktree is named back.
  const bool is_linked = own.parent_path() == common / "worktrees" && destination_of(own / "gitdir") == entry &&
                         destination_of(own / "commondir") == common;
  if (is_linked || (own == common && !is_present(own / "commondir"))) return own;
  throw Error{Code::refused,
              fmt::format("{} does not lead to the repository in {}", entry.native(), common.native()),
              "if the checkout was moved, move it back or run `git worktree repair` in it"};
}

std::optional<std::string> operation_under_way(const Git& git, const fs::path& own) {
  struct Sign {
    const char* name;
    const char* operation;
    bool is_ref = false;  // And so no file in a repository with reftables.
  };
  constexpr std::array signs{
      Sign{"rebase-merge", "a rebase"},      Sign{"rebase-apply", "a rebase or `git am`"},
      Sign{"MERGE_HEAD", "a merge"},         Sign{"CHERRY_PICK_HEAD", "a cherry-pick", true},
      Sign{"REVERT_HEAD", "a revert", true}, Sign{"sequencer", "a cherry-pick or revert"},
      Sign{"BISECT_LOG", "a bisection"}};
  for (const Sign& sign : signs) {
    if (is_present(own / sign.name) || (sign.is_ref && is_present(own / "reftable") && git.resolve(sign.name)))
      return sign.operation;
  }
  return std::nullopt;
}

void refuse_link(const fs::path& path) {
  if (type_at(path) != fs::file_type::symlink) return;
  throw Error{Code::refused, fmt::format("{} is a symbolic link, which git would write through", path.native()),
              "ask the person to look at it"};
}

void refuse_links_among_objects(const fs::path& common) {
  for (const fs::directory_entry& entry : fs::directory_iterator{common / "objects"}) {
    if (entry.is_symlink()) refuse_link(entry.path());
  }
}

bool copy_index(const fs::path& from, const fs::path& to) {
  if (type_at(from) != fs::file_type::regular) return false;
  std::error_code replaced;
  const fs::file_time_type written = fs::last_write_time(from, replaced);
  if (replaced) return false;
  fs::copy_file(from, to, fs::copy_options::overwrite_existing);
  fs::last_write_time(to, written);
  return true;
}

}  // namespace rig::git

#include "work_files.h"

#include <algorithm>
#include <cctype>

#include "furnishing.h"
#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

Worktree present(const Worktree& worktree) {
  if (type_at(worktree.folder) == fs::file_type::directory) return worktree;
  throw Error{Code::not_found, fmt::format("the worktree {} is gone", worktree.folder.native()),
              "cancel the task, and delegate it again"};
}

// Whatever a seat has begun or broken there goes. The folder itself stays, since a sandbox may have it mounted.
void restore_record(const Git& git, const Worktree& worktree, const std::string& head, const Tools& tools) {
  const fs::path own = worktree.git_folder();
  refuse_link(own);
  fs::create_directories(own);
  for (const fs::directory_entry& entry : fs::directory_iterator{own}) {
    const std::string name = entry.path().filename();
    const bool is_kept = entry.is_directory()
                             ? name == "info" || name == "logs" || name == "refs" || name == "reftable"
                             : name == "HEAD" || name == "commondir" || name == "gitdir" || name == "index" ||
                                   name == "config.worktree";
    if (!is_kept || entry.is_symlink()) remove_tree(entry);
  }
  const fs::path pointer = fs::canonical(worktree.folder) / ".git";
  if (type_at(pointer) == fs::file_type::directory) remove_tree(pointer);
  write_file(pointer, fmt::format("gitdir: {}\n", own.native()));
  write_file(own / "gitdir", pointer.native() + "\n");
  write_file(own / "commondir", "../..\n");
  if (!is_present(worktree.repository.common / "reftable")) return write_file(own / "HEAD", head + "\n");
  write_file(own / "HEAD", "ref: refs/heads/.invalid\n");
  const Temporary temporary{tools.scratch};
  git.jailed(worktree.repository, temporary, {own})
      .in_nested(worktree.folder)
      .output({"update-ref", "--no-deref", "HEAD", head});
}

}  // namespace

WorkFiles::WorkFiles(const Git& git, const Worktree& worktree, const Tools& tools, Access access)
    : worktree_(present(worktree)),
      temporary_(tools.scratch),
      index_(temporary_.path() / "index"),
      git_(git.in(worktree.folder)
               .with_index(index_)
               .with_setting("core.splitIndex", "false")
               .with_setting("core.untrackedCache", "false")
               .with_setting("index.sparse", "false")
               .jailed(worktree.repository, temporary_,
                       access == Access::write ? std::vector{worktree.folder} : std::vector<fs::path>{})) {}

WorkFiles::Listed WorkFiles::borrow_index(const std::string& tree) {
  const Arguments read{"read-tree", "--reset", "-i", tree};
  if (!copy_index(worktree_.git_folder() / "index", index_) || git_.attempt(read).status != 0) {
    remove_tree(index_);
    remove_tree(index_.native() + ".lock");
    // With no files to write, this only marks those that a sparse checkout leaves out.
    const bool is_sparse = git_.ask({"config", "--type=bool", "core.sparseCheckout"}) == "true";
    git_.output(read);
    if (is_sparse) {
      fs::create_directory(temporary_.path() / "empty");
      git_.in(temporary_.path() / "empty").output({"read-tree", "-m", "-u", tree, tree});
    }
  }
  Listed listed;
  std::vector<std::string> assumed, skipped;
  // TAG MODE ID STAGE<tab>PATH
  for (const std::string& line : split_list(git_.output({"ls-files", "-z", "-v", "--stage"}))) {
    const std::string& path = listed.paths.emplace_back(line.substr(line.find('\t') + 1));
    if (Entry{.mode = line.substr(2, 6)}.is_submodule()) listed.submodules.push_back(path);
    if (std::islower(line.front()) != 0) assumed.push_back(path);
    if (std::tolower(line.front()) == 's' && is_present(worktree_.folder / path)) skipped.push_back(path);
  }
  if (!assumed.empty())
    git_.output({"update-index", "--no-assume-unchanged", "-z", "--stdin"}, join_list(assumed));
  if (!skipped.empty())
    git_.output({"update-index", "--no-skip-worktree", "-z", "--stdin"}, join_list(skipped));
  return listed;
}

void WorkFiles::check_out(const std::string& tree) {
  // A file of the old index that `tree` lacks is a new file from here on.
  if (is_present(worktree_.git_folder() / "index")) borrow_index(tree);
  git_.output({"read-tree", "--reset", "-u", tree});
  move_file(index_, worktree_.git_folder() / "index");
  copy_index(worktree_.git_folder() / "index", index_);
}

std::vector<std::string> WorkFiles::add_tracked(const std::string& base) {
  Listed listed = borrow_index(base);
  std::vector<Change> changed;
  if (!listed.submodules.empty()) {
    listed.submodules.insert(listed.submodules.begin(), "--");
    changed = list_changes(git_, "diff-files", listed.submodules);
    std::erase_if(changed, [](const Change& change) { return !change.after.is_submodule(); });
  }
  if (!listed.paths.empty()) git_.output({"add", "--update", "--sparse"});
  set_entries(git_, changed, &Change::before);
  changed_submodules_ = paths_of(changed);
  return std::move(listed.paths);
}

std::vector<std::string> WorkFiles::new_files() const {
  std::vector<Change> decoys;
  while (true) {
    std::vector<std::string> found =
        split_list(git_.output({"ls-files", "-z", "--others", "--exclude-standard"}));
    const size_t known = decoys.size();
    // Git names a nested repository in place of its files, unless the index has something in that folder.
    for (const std::string& path : found) {
      if (!path.ends_with('/')) continue;
      if (std::ranges::any_of(
              decoys, [&](const Change& decoy) { return fs::path{decoy.path}.parent_path() / "" == path; }))
        throw Error{Code::refused, fmt::format("git cannot read the folder {}", one_line(path, 400)),
                    "rename it"};
      decoys.push_back({.path = path + random_hex(16)});
    }
    if (decoys.size() == known) {
      forget(paths_of(decoys));
      return found;
    }
    const std::string empty = git_.line({"hash-object", "-w", "--no-filters", "/dev/null"});
    for (Change& decoy : decoys) decoy.after = {"100644", empty};
    set_entries(git_, decoys, &Change::after);
  }
}

void WorkFiles::add(std::span<const std::string> paths) const {
  if (!paths.empty())
    git_.output({"update-index", "--add", "--remove", "--replace", "-z", "--stdin"}, join_list(paths));
}

void WorkFiles::forget(std::span<const std::string> paths) const {
  if (!paths.empty()) git_.output({"update-index", "--force-remove", "-z", "--stdin"}, join_list(paths));
}

bool WorkFiles::is_placeholder(const std::string& path) const {
  std::error_code gone;
  const fs::file_status status = fs::symlink_status(worktree_.folder / path, gone);
  return fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none &&
         fs::is_empty(worktree_.folder / path, gone);
}

void lay_out(const Git& git, const Worktree& worktree, const std::string& head, const std::string& tree,
             const Tools& tools) {
  WorkFiles files{git, worktree, tools, Access::write};
  restore_record(git, worktree, head, tools);
  files.check_out(tree);
  remove_new_files(files.git());
  furnish_submodules(files.git(), worktree.repository.checkout);
}

}  // namespace rig::git

#include "rig/git/worktrees.h"

#include <algorithm>

#include "furnishing.h"
#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"
#include "work_files.h"

namespace rig::git {
namespace {

void require_sound(const Worktree& worktree) {
  const fs::path& folder = worktree.folder;
  const std::string name = folder.filename();
  // Git would give its record another name.
  const bool is_plain = !name.empty() && !name.starts_with('.') && !name.ends_with('.') &&
                        !name.ends_with(".lock") && !contains(name, "..") && !contains(name, "@{") &&
                        name != "@" && name.find_first_of(" \t\n~^:?*[\\") == std::string::npos;
  if (is_plain && folder.is_absolute() && worktree.repository.common.is_absolute() &&
      !is_within(worktree.repository.checkout, folder) && !is_within(worktree.repository.common, folder))
    return;
  throw Error{Code::invalid, fmt::format("{} cannot be a worktree's folder", one_line(folder.native(), 400)),
              "name it with letters, digits and dashes, apart from the checkout"};
}

// The folder of another worktree, if one has the record of that name.
std::optional<fs::path> namesake_of(const Worktree& worktree) {
  std::error_code gone;
  const fs::path own =
      fs::weakly_canonical(worktree.repository.common, gone) / "worktrees" / worktree.folder.filename();
  const fs::path pointer = destination_of(own / "gitdir");
  const fs::path folder =
      fs::weakly_canonical(worktree.folder.parent_path(), gone) / worktree.folder.filename();
  if (pointer.empty() || is_within(pointer, folder) || destination_of(pointer) != own) return std::nullopt;
  return pointer.parent_path();
}

// Where the worker's own commits end, if it has made any.
std::optional<std::string> own_commits(const Git& git, const Worktree& worktree, const std::string& base,
                                       const Tools& tools) {
  if (!is_present(worktree.git_folder()) || namesake_of(worktree)) return std::nullopt;
  const Temporary temporary{tools.scratch};
  const Finished asked = git.jailed(worktree.repository, temporary)
                             .with_variable("GIT_DIR", worktree.git_folder())
                             .attempt({"rev-parse", "--quiet", "--verify", "HEAD"});
  // A record that the worker has broken names no commit, but a git that was killed has said nothing.
  constexpr int fatal_status = 128;
  if (asked.status > fatal_status || (asked.status == 1 && !asked.errors.empty()))
    throw failure("cannot read the worktree's HEAD", asked, "put that right, and try again");
  auto head = asked.status == 0 ? git.resolve(std::string{trim(asked.output)}) : std::nullopt;
  if (head && git.ask({"merge-base", "--is-ancestor", *head, base})) return std::nullopt;
  return head;
}

std::string tree_of_all_files(const Git& git, const Worktree& worktree, const std::string& base,
                              const Tools& tools) {
  WorkFiles files{git, worktree, tools, Access::read};
  files.add_tracked(base);
  // Their commits go with the worktree, so their files are saved as those of plain folders.
  files.forget(files.changed_submodules());
  std::vector<std::string> paths = files.new_files();
  std::erase_if(paths, [&](const std::string& path) { return files.is_placeholder(path); });
  files.add(paths);
  return files.write_tree();
}

}  // namespace

std::vector<std::string> make_worktree(const Worktree& worktree, const std::string& commit,
                                       std::span<const std::string> copy, const Tools& tools) {
  const Git git{tools.environment, worktree.repository};
  if (const auto other = namesake_of(worktree)) {
    throw Error{Code::refused, fmt::format("the worktree {} has that name already", other->native()),
                "remove it with `git worktree remove`, or choose another name"};
  }
  remove_worktree(worktree);
  make_private_folder(worktree.folder.parent_path());
  {
    // Git trips over a record that another git has only half written.
    const Fd turn = wait_for_folder_lock(worktree.repository.common);
    git.output(
        {"worktree", "add", "--quiet", "--force", "--detach", "--no-checkout", "--", worktree.folder, commit});
  }
  WorkFiles files{git, worktree, tools, Access::write};
  files.check_out(commit);
  std::vector<std::string> notes = furnish_submodules(files.git(), worktree.repository.checkout);
  for (std::string& note : copy_ignored(git, files.git(), copy, tools)) notes.push_back(std::move(note));
  return notes;
}

void reset_worktree(const Worktree& worktree, const std::string& commit, const Tools& tools) {
  const Git git{tools.environment, worktree.repository};
  const std::string id = git.line({"rev-parse", "--verify", "--end-of-options", commit + "^{commit}"});
  lay_out(git, worktree, id, id, tools);
}

bool save_work(const Worktree& worktree, const std::string& base, const std::string& ref, const Tools& tools) {
  const Git git = Git{tools.environment, worktree.repository}.with_setting("core.fsync", "committed");
  const auto commits = own_commits(git, worktree, base, tools);
  const auto earlier = git.resolve(ref);
  const bool has_files = is_present(worktree.folder);
  if (!has_files && earlier && (!commits || git.ask({"merge-base", "--is-ancestor", *commits, *earlier})))
    return true;
  const std::string tree =
      has_files ? tree_of_all_files(git, worktree, base, tools) : tree_of(git, commits.value_or(base));
  if (!commits && tree == tree_of(git, base)) return false;

  std::vector<std::string> parents{commits.value_or(base)};
  // Whatever the ref held stays within reach.
  if (earlier && !git.ask({"merge-base", "--is-ancestor", *earlier, parents.front()})) {
    if (tree_of(git, *earlier) == tree && git.ask({"merge-base", "--is-ancestor", parents.front(), *earlier}))
      return true;
    parents.push_back(*earlier);
  }
  refuse_links_among_objects(worktree.repository.common);
  const std::string saved = commit_as_rig(
      git, tree, parents, fmt::format("Save the unfinished work of {}\n", worktree.folder.filename().native()));
  git.output({"rev-list", "--quiet", "--objects", saved, "--not", base, "--"});
  set_ref(worktree.repository, ref, saved, tools);
  return true;
}

void remove_worktree(const Worktree& worktree) {
  require_sound(worktree);
  // It leaves in one step, so that what is half removed is never taken for a worker's changes.
  const fs::path leaving =
      worktree.folder.parent_path() / ("." + worktree.folder.filename().native() + ".leaving");
  remove_tree(leaving);
  if (is_present(worktree.folder)) move_file(worktree.folder, leaving);
  if (type_at(worktree.git_folder().parent_path()) == fs::file_type::directory && !namesake_of(worktree)) {
    const Fd turn = wait_for_folder_lock(worktree.repository.common);
    remove_tree(worktree.git_folder());
    std::error_code has_others;
    fs::remove(worktree.git_folder().parent_path(), has_others);
  }
  remove_tree(leaving);
}

}  // namespace rig::git

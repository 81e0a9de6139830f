#include "rig/git/commit.h"

#include <algorithm>

#include "hooks.h"
#include "layout.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "trees.h"

namespace rig::git {
namespace {

// As a pattern, since `git add` fails if a literal path is an ignored file's, even one that it is to leave out.
std::string exclusion_of(const fs::path& path) {
  std::string pathspec = ":(exclude)";
  for (const char byte : path.native()) pathspec += {'\\', byte};
  return pathspec;
}

fs::path root_of(const fs::path& folder) {
  const auto root = repository_root(folder);
  if (!root) throw Error{Code::not_found, fmt::format("{} is not in a git repository", folder.native())};
  return *root;
}

class Checkout {
 public:
  explicit Checkout(const CommitOrder& order)
      : order_(&order),
        root_(root_of(order.folder)),
        git_(order.environment, root_),
        own_(git_.line({"rev-parse", "--absolute-git-dir"})),
        shared_(git_.line({"rev-parse", "--path-format=absolute", "--git-common-dir"})) {
    require_plain_state();
  }

  Commit commit() const {
    const std::vector<fs::path> paths = relative_paths();
    const std::string parent = git_.resolve("HEAD").value_or("");
    const Draft draft =
        draft_commit(git_, {.top = root_,
                            .own = own_,
                            .common = shared_,
                            .parent = parent,
                            .message = order_->message,
                            .pathspecs = pathspecs_for(paths),
                            .environment = order_->environment,
                            .scratch = order_->scratch,
                            .hint = "put that right, and try again. Hooks cannot change files or use the "
                                    "network here, so run any formatter yourself"});
    const std::vector<Change> changes =
        changes_between(git_, parent.empty() ? git_.line({"mktree"}) : parent, draft.tree);
    require_only(paths, changes);
    Commit made{.id = commit_as_person(git_, draft.tree, parent, draft.message),
                .branch = git_.ask({"symbolic-ref", "--quiet", "--short", "HEAD"}).value_or(""),
                .files = paths_of(changes)};
    // The seat has had time to plant one.
    require_no_links();
    // The index first: if the branch then cannot move, the files are merely staged.
    set_entries(git_, changes, &Change::after);
    Arguments update{"update-ref", "-m", "commit: " + one_line(draft.message), "HEAD", made.id, parent};
    if (order_->worktree) {
      // The seat can point its HEAD at any branch.
      update.insert(update.begin() + 1, "--no-deref");
      made.branch.clear();
    }
    git_.output(update);
    return made;
  }

 private:
  void require_no_links() const {
    for (const fs::path& path : {own_ / "index", own_ / "HEAD", shared_ / "objects"}) refuse_link(path);
    for (const fs::path& folder : {own_ / "logs", shared_ / "logs", shared_ / "refs", shared_ / "lfs"}) {
      refuse_link(folder);
      std::error_code absent;
      for (fs::recursive_directory_iterator entry{folder, absent}, end; entry != end; entry.increment(absent)) {
        if (entry->is_symlink()) refuse_link(entry->path());
      }
    }
  }

  void require_plain_state() const {
    require_no_links();
    // A `.git` file that a seat made could name any repository. A real worktree or submodule is named back.
    const fs::path named_back = destination_of(own_ / "gitdir");
    const bool belongs =
        named_back.empty()
            ? own_ == shared_ && (own_ == root_ / ".git" || git_.ask({"config", "core.worktree"}))
            : named_back == root_ / ".git" && own_.parent_path() == shared_ / "worktrees";
    const bool is_recorded = !order_->worktree || own_ == order_->worktree->git_folder();
    if (!belongs || !is_recorded || git_.line({"rev-parse", "--show-toplevel"}) != root_) {
      throw Error{Code::refused, fmt::format("{}/.git leads to another repository", root_.native()),
                  "ask the person to look at it"};
    }
    if (const auto operation = operation_under_way(git_, own_)) {
      throw Error{Code::refused, fmt::format("{} is under way in this checkout", *operation),
                  "commit once the person has finished it"};
    }
  }

  std::vector<fs::path> relative_paths() const {
    std::vector<fs::path> paths;
    for (const fs::path& given : order_->paths) {
      // A link is committed as a link, so its own name is not resolved.
      const fs::path path = (fs::weakly_canonical(given.parent_path()) / given.filename()).lexically_normal();
      if (!given.is_absolute() || !is_within(path, root_)) {
        throw Error{
            Code::refused,
            fmt::format("{} is outside your repository, {}", one_line(given.native(), 400), root_.native()),
            "name only files in it"};
      }
      paths.push_back(path.lexically_relative(root_));
    }
    if (paths.empty()) throw Error{Code::usage, "a commit needs a path"};
    return paths;
  }

  Arguments pathspecs_for(std::span<const fs::path> paths) const {
    Arguments pathspecs;
    for (const fs::path& path : paths) pathspecs.push_back(":(literal)" + path.native());
    for (const fs::path& path : order_->excluded) {
      if (is_within(path, root_) && !is_within(path, shared_))
        pathspecs.push_back(exclusion_of(path.lexically_relative(root_)));
    }
    return pathspecs;
  }

  // The tree came out of the jail, so it is checked against what was asked for.
  void require_only(std::span<const fs::path> paths, std::span<const Change> changes) const {
    for (const Change& change : changes) {
      const auto holds_it = [&](const fs::path& path) {
        return is_within(root_ / change.path, (root_ / path / "").lexically_normal().parent_path());
      };
      if (std::ranges::any_of(paths, holds_it)) continue;
      throw Error{Code::refused, fmt::format("a hook added {} to the commit", one_line(change.path, 400)),
                  "name that file too, if it is yours to commit"};
    }
  }

  const CommitOrder* order_;
  fs::path root_;
  Git git_;
  fs::path own_, shared_;  // The worktree's own part of .git, and what all worktrees share.
};

}  // namespace

Commit commit_paths(const CommitOrder& order) {
  try {
    Commit made = Checkout{order}.commit();
    remove_tree(order.scratch);
    return made;
  } catch (...) {
    remove_tree(order.scratch);
    throw;
  }
}

}  // namespace rig::git

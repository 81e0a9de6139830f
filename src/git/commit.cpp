#include "rig/git/commit.h"

#include <algorithm>

#include "rig/base/error.h"
#include "rig/base/jail.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"

namespace rig::git {
namespace {

constexpr auto hook_limit = 600s;

// Prints the tree, the message as the hooks left it, a NUL, and a pack of the new objects.
constexpr std::string_view jailed_script = R"(set -e
git=$1 parent=$2 message=$3; shift 3
exec </dev/null
"$git" add --all -- "$@" >&2
"$git" -c gc.auto=0 -c maintenance.auto=false commit --quiet --no-gpg-sign --only --file "$message" -- "$@" >&2
"$git" log -1 -z --no-show-signature --format=%T%n%B
printf '%s\n' HEAD ${parent:+"^$parent"} | "$git" pack-objects --quiet --revs --stdout
)";

struct Draft {
  std::string tree, message, pack;
};

Error failure(std::string_view what, const Finished& finished, std::string hint) {
  constexpr size_t most_shown = 4 * kibibyte;
  const std::string_view said = finished.errors;
  return {Code::refused,
          fmt::format("{}{}:\n{}", what, finished.timed_out ? " within the limits of time and size" : "",
                      trim(plain_text(said.substr(said.size() - std::min(said.size(), most_shown))))),
          std::move(hint)};
}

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

// The user's repository, through a git that runs no hook, filter or program that a seat could have written.
class Checkout {
 public:
  explicit Checkout(const CommitOrder& order)
      : order_(&order), root_(root_of(order.folder)), trusted_(order.environment) {
    std::vector<std::string> folders;
    for (const std::string_view folder : split(trusted_["PATH"], ':')) {
      if (folder.starts_with('/') && !is_within(fs::weakly_canonical(folder), root_))
        folders.emplace_back(folder);
    }
    trusted_["PATH"] = join(folders, ":");
    trusted_["GIT_ALLOW_PROTOCOL"] = "none";
    git_ = {program("git"), "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"};
    const std::string settings = git({"config", "--list", "--name-only"});
    for (const std::string_view key : lines_of(settings)) {
      if (key.starts_with("filter."))
        git_.insert(git_.end(), {"--config-env", std::string{key} + "=RIG_NOTHING"});
    }
    trusted_["RIG_NOTHING"] = "";
    own_ = git({"rev-parse", "--absolute-git-dir"});
    shared_ = git({"rev-parse", "--path-format=absolute", "--git-common-dir"});
    require_plain_state();
    parent_ = trim(attempt({"rev-parse", "--quiet", "--verify", "HEAD"}).output);
  }

  Commit commit() const {
    const std::vector<fs::path> paths = relative_paths();
    const Draft draft = draft_in_jail(paths);
    git({"unpack-objects", "-q"}, draft.pack);
    Commit made{.branch = std::string{trim(attempt({"symbolic-ref", "--quiet", "--short", "HEAD"}).output)}};
    const std::string entries = changed_entries(draft.tree, paths, made.files);

    Arguments words{"commit-tree", draft.tree};
    if (!parent_.empty()) words.insert(words.end(), {"-p", parent_});
    if (signs()) words.emplace_back("-S");
    made.id = git(words, draft.message);
    // The index first: if the branch then cannot move, the files are merely staged.
    git({"update-index", "-z", "--index-info"}, entries);
    git({"update-ref", "-m", "commit: " + one_line(draft.message), "HEAD", made.id, parent_});
    return made;
  }

 private:
  fs::path program(std::string_view name) const {
    const auto found = find_program(name, trusted_);
    if (found) return *found;
    throw Error{Code::unavailable, fmt::format("`rig commit` needs {}, which is not installed", name),
                "ask the person to install git and bubblewrap"};
  }

  Finished attempt(Arguments words, std::string_view input = {}) const {
    words.insert(words.begin(), git_.begin(), git_.end());
    return run({.arguments = words, .environment = trusted_, .folder = root_}, input, 120s);
  }

  std::string git(const Arguments& words, std::string_view input = {}) const {
    const Finished finished = attempt(words, input);
    if (finished.status != 0)
      throw failure(fmt::format("`git {}` failed", words.front()), finished,
                    "nothing was committed; try again");
    return std::string{trim_end(finished.output)};
  }

  // git writes through a link, and a teammate whose sandbox can write .git could have planted one.
  void require_no_links() const {
    const auto refuse_link = [](const fs::path& path) {
      if (!fs::is_symlink(path)) return;
      throw Error{Code::refused,
                  fmt::format("{} is a symbolic link, which git would write through", path.native()),
                  "ask the person to look at it"};
    };
    refuse_link(own_ / "index");
    refuse_link(own_ / "HEAD");
    for (const fs::path& folder :
         {own_ / "logs", shared_ / "logs", shared_ / "refs", shared_ / "lfs", shared_ / "objects"}) {
      refuse_link(folder);
      std::error_code absent;
      for (fs::recursive_directory_iterator entry{folder, absent}, end; entry != end; entry.increment(absent)) {
        if (entry->is_symlink()) refuse_link(entry->path());
        // Objects themselves are put in place by renaming.
        if (folder == shared_ / "objects") entry.disable_recursion_pending();
      }
    }
  }

  void require_plain_state() const {
    require_no_links();
    // A `.git` file that a seat made could name any repository. A real worktree or submodule is named back.
    const auto named_back = read_file_if_present(own_ / "gitdir", mebibyte);
    const bool belongs = named_back ? fs::weakly_canonical(own_ / trim(*named_back)) == root_ / ".git" &&
                                          own_.parent_path() == shared_ / "worktrees"
                                    : own_ == shared_ && (own_ == root_ / ".git" ||
                                                          attempt({"config", "core.worktree"}).status == 0);
    if (!belongs || git({"rev-parse", "--show-toplevel"}) != root_) {
      throw Error{Code::refused, fmt::format("{}/.git leads to another repository", root_.native()),
                  "ask the person to look at it"};
    }
    for (const char* sign : {"MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"}) {
      if (!fs::exists(own_ / sign)) continue;
      throw Error{Code::refused, "a merge, rebase or the like is under way in this checkout",
                  "commit once the person has finished it"};
    }
  }

  // Signing needs the user's keys, so it runs outside the jail.
  bool signs() const {
    if (trim(attempt({"config", "--type=bool", "commit.gpgSign"}).output) != "true") return false;
    if (attempt({"config", "--local", "--includes", "--get-regexp", "^gpg\\..*(program|command)$"}).status != 0)
      return true;
    throw Error{Code::refused, "the repository's own settings name a signing program, which rig does not run",
                "ask the person to commit, or to name it in their global git settings"};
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
    return paths;
  }

  // Copies of what a commit changes, and the rest read-only. It takes the place of .git, at the same path, so
  // that the user's conditional settings and their hooks see the repository and the branch that they expect.
  std::vector<Mount> make_stand_in(const fs::path& stand_in) const {
    std::vector<Mount> mounts{{stand_in, shared_, true}, {shared_ / "objects", shared_ / "borrowed"}};
    make_private_folder(stand_in / "objects/info");
    write_file(stand_in / "objects/info/alternates", (shared_ / "borrowed").native() + "\n");
    for (const fs::path& folder : own_ == shared_ ? std::vector{own_} : std::vector{shared_, own_}) {
      const fs::path copy = stand_in / folder.lexically_relative(shared_);
      fs::create_directories(copy);
      for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        const std::string name = entry.path().filename();
        const auto is_among = [&](std::string_view names) {
          return std::ranges::count(split(names, ' '), name) > 0;
        };
        if (entry.is_symlink()) {
          fs::copy_symlink(entry, copy / name);
        } else if (is_among("HEAD index refs reftable packed-refs commondir gitdir") ||
                   name.starts_with("sharedindex.")) {
          fs::copy(entry, copy / name, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
          // Git tells by the index's own time which entries it cannot trust.
          fs::last_write_time(copy / name, entry.last_write_time());
        } else if (is_among("config config.worktree hooks info modules shallow git-crypt")) {
          mounts.push_back({entry, entry});
        }
      }
    }
    return mounts;
  }

  Draft draft_in_jail(std::span<const fs::path> paths) const {
    const fs::path stand_in = order_->scratch / "git";
    const fs::path temporary = order_->scratch / "tmp";
    make_private_folder(temporary);
    write_file(temporary / "message", order_->message);
    std::vector<Mount> mounts = make_stand_in(stand_in);
    mounts.push_back({temporary, temporary, true});
    Program script{.arguments = {"/bin/sh", "-c", std::string{jailed_script}, "sh", git_.front(), parent_,
                                 temporary / "message"},
                   .environment = order_->environment,
                   .folder = root_};
    script.environment["TMPDIR"] = temporary;
    // Nor does bubblewrap itself, which is not yet jailed, load anything of the seat's.
    std::erase_if(script.environment, [](const auto& entry) { return entry.first.starts_with("LD_"); });
    for (const fs::path& path : paths) script.arguments.push_back(":(literal)" + path.native());
    for (const fs::path& path : order_->excluded) {
      if (is_within(path, root_) && !is_within(path, shared_))
        script.arguments.push_back(exclusion_of(path.lexically_relative(root_)));
    }

    const Finished finished = run_jailed(program("bwrap"), mounts, script, hook_limit);
    const size_t tree_end = finished.output.find_first_not_of("0123456789abcdef");
    const size_t message_end = finished.output.find('\0');
    if (finished.status != 0 || message_end == std::string::npos || tree_end >= message_end) {
      throw failure("git did not commit", finished,
                    "put that right, and try again. Hooks cannot change files or use the network here, so run "
                    "any formatter yourself");
    }
    keep_large_files(stand_in);
    return {.tree = finished.output.substr(0, tree_end),
            .message = finished.output.substr(tree_end + 1, message_end - tree_end - 1),
            .pack = finished.output.substr(message_end + 1)};
  }

  // Git LFS's filter has put the content there, and only a pointer in the tree.
  void keep_large_files(const fs::path& stand_in) const {
    const fs::path objects = stand_in / "lfs/objects";
    if (!fs::exists(objects) || fs::canonical(objects) != fs::canonical(stand_in) / "lfs/objects") return;
    fs::create_directories(shared_ / "lfs");
    using enum fs::copy_options;
    fs::copy(objects, shared_ / "lfs/objects", recursive | skip_existing | skip_symlinks);
  }

  // For `update-index`. The tree came out of the jail, so it is checked against what was asked for.
  std::string changed_entries(const std::string& tree, std::span<const fs::path> paths,
                              std::vector<std::string>& files) const {
    const std::string before = parent_.empty() ? git({"mktree"}) : parent_;
    const std::string changes =
        git({"diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", before, tree});
    const std::vector<std::string_view> fields = split(changes, '\0');
    std::string entries;
    for (size_t at = 0; at + 1 < fields.size(); at += 2) {
      const std::string& file = files.emplace_back(fields[at + 1]);
      const auto holds_it = [&](const fs::path& path) {
        return is_within(root_ / file, (root_ / path / "").lexically_normal().parent_path());
      };
      if (std::ranges::none_of(paths, holds_it)) {
        throw Error{Code::refused, fmt::format("a hook added {} to the commit", one_line(file, 400)),
                    "name that file too, if it is yours to commit"};
      }
      // :OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS
      const std::vector<std::string_view> change = split(fields[at], ' ');
      entries += fmt::format("{} {}\t{}", change.at(1), change.at(3), file) + '\0';
    }
    return entries;
  }

  const CommitOrder* order_;
  fs::path root_;
  Environment trusted_;
  Arguments git_;
  fs::path own_, shared_;  // The worktree's own part of .git, and what all worktrees share.
  std::string parent_;     // Empty before the first commit.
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

#include "hooks.h"

#include <algorithm>

#include "layout.h"
#include "rig/base/text.h"
#include "rig/git/changes.h"

namespace rig::git {
namespace {

constexpr auto hook_limit = 600s;

// Bubblewrap fails with 1 too, so the script adds 100 to the status of `git commit`.
constexpr int hook_refused_status = 101;

// Prints the tree, the message as the hooks left it, a NUL, and a pack of the new objects.
constexpr std::string_view jailed_script = R"(set -e
git=$1 parent=$2 message=$3 hooks=$4; shift 4
exec </dev/null
if [ $# = 0 ]; then
  set -- --allow-empty
else
  "$git" add --all -- "$@" >&2
  set -- --only -- "$@"
fi
"$git" -c gc.auto=0 -c maintenance.auto=false -c core.fsmonitor=false -c i18n.commitEncoding=UTF-8 \
  ${hooks:+-c "core.hooksPath=$hooks"} commit --quiet --no-gpg-sign --cleanup=whitespace --file "$message" "$@" \
  >&2 || exit $((100 + $?))
"$git" log -1 -z --no-show-signature --encoding=UTF-8 --format=%T%n%B
printf '%s\n' HEAD ${parent:+"^$parent"} | "$git" pack-objects --quiet --revs --local --stdout
)";

// Copies of what a commit changes, and the rest read-only. It takes the place of .git, at the same path, so
// that the user's conditional settings and their hooks see the repository and the branch that they expect.
std::vector<Mount> make_stand_in(const fs::path& stand_in, const fs::path& own, const fs::path& common) {
  std::vector<Mount> mounts{{stand_in, common, true}, {common / "objects", common / "borrowed"}};
  make_private_folder(stand_in / "objects/info");
  write_file(stand_in / "objects/info/alternates", (common / "borrowed").native() + "\n");
  for (const fs::path& folder : own == common ? std::vector{own} : std::vector{common, own}) {
    const fs::path copy = stand_in / folder.lexically_relative(common);
    fs::create_directories(copy);
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
      const std::string name = entry.path().filename();
      const auto is_among = [&](std::string_view names) {
        return std::ranges::count(split(names, ' '), name) > 0;
      };
      if (name == "objects" || name == "borrowed") continue;
      if (entry.is_symlink()) {
        fs::copy_symlink(entry, copy / name);
      } else if (name == "index") {
        copy_index(entry, copy / name);
      } else if (is_among("HEAD refs reftable packed-refs commondir gitdir") ||
                 name.starts_with("sharedindex.")) {
        fs::copy(entry, copy / name, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
      } else if (is_among("config config.worktree hooks info modules shallow git-crypt")) {
        mounts.push_back({entry, entry});
      }
    }
  }
  return mounts;
}

// Git LFS's filter has put the content there, and only a pointer in the tree.
void keep_large_files(const fs::path& stand_in, const fs::path& common) {
  const fs::path objects = stand_in / "lfs/objects";
  if (!fs::exists(objects) || fs::canonical(objects) != fs::canonical(stand_in) / "lfs/objects") return;
  fs::create_directories(common / "lfs");
  using enum fs::copy_options;
  fs::copy(objects, common / "lfs/objects", recursive | skip_existing | skip_symlinks);
}

}  // namespace

Draft draft_commit(const Git& git, const DraftOrder& order) {
  const Temporary stand_in{order.scratch};
  const Temporary temporary{order.scratch};
  write_file(temporary.path() / "message", order.message);
  std::vector<Mount> mounts = make_stand_in(stand_in.path(), order.own, order.common);
  mounts.push_back({temporary.path(), temporary.path(), true});
  if (order.may_change_files) mounts.insert(mounts.begin(), {order.top, order.top, true});
  if (!order.hidden.empty() && !is_within(order.common, order.hidden))
    mounts.insert(mounts.begin(), {.target = fs::canonical(order.hidden)});
  Program script{.arguments = {"/bin/sh", "-c", std::string{jailed_script}, "sh", git.program("git"),
                               order.parent, temporary.path() / "message", order.hooks},
                 .environment = without_redirections(order.environment),
                 .folder = order.top};
  script.environment["TMPDIR"] = temporary.path();
  script.arguments.insert(script.arguments.end(), order.pathspecs.begin(), order.pathspecs.end());

  const Finished finished = run_jailed(git.program("bwrap"), mounts, script, hook_limit);
  const size_t tree_end = finished.output.find_first_not_of("0123456789abcdef");
  const size_t message_end = finished.output.find('\0');
  if (finished.status == hook_refused_status || finished.timed_out)
    throw failure("git did not commit", finished, order.hint).named(hook_refused_error);
  if (finished.status != 0 || message_end == std::string::npos || tree_end >= message_end)
    throw failure("git did not commit", finished, order.hint);
  keep_large_files(stand_in.path(), order.common);
  refuse_links_among_objects(order.common);
  git.output({"unpack-objects", "-q"}, std::string_view{finished.output}.substr(message_end + 1));
  return {.tree = finished.output.substr(0, tree_end),
          .message = finished.output.substr(tree_end + 1, message_end - tree_end - 1)};
}

}  // namespace rig::git

// A whole task in repositories of every kind, and with programs that must not run unconfined.
#include "project.h"

namespace rig::git {
namespace {

// The branch moves meanwhile, so that the change is replayed.
void finish(const Project& project) {
  const std::string sealed = project.seal_all();
  CHECK(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
  const std::string onto =
      project.person("echo moved >moved; git add moved; git commit -qnm Moved; git rev-parse HEAD");
  const Replay replayed = replay(project.target.repository, sealed, onto, project.tools);
  const Landing landing = land(project.target, replayed.commit, project.tools);
  CHECK(landing.reason.empty());
  CHECK(project.tip() == replayed.commit);
  remove_worktree(project.worktree);
}

}  // namespace

TEST_CASE("a task works in any kind of repository") {
  const auto [options, script] = GENERATE(table<std::string, std::string>({
      {"--object-format=sha256", ":"},
      {"--separate-git-dir ../elsewhere", ":"},
      {"", "git switch -q --detach; git worktree add -q ../linked main"},
      {"", "git config core.splitIndex true; git config index.version 4; git update-index --split-index"},
      {"", "git config core.autocrlf true; git config core.safecrlf warn; rm a b; git checkout a b"},
      {"", R"(for setting in merge.ff=false merge.autostash=true merge.verifySignatures=true color.ui=always \
              status.showUntrackedFiles=no diff.renames=copies diff.orderFile=/dev/null core.untrackedCache=true \
              submodule.recurse=true log.showSignature=true format.pretty=oneline clean.requireForce=true \
              worktree.guessRemote=true feature.manyFiles=true; do git config ${setting%=*} ${setting#*=}; done)"},
  }));
  CAPTURE(options, script);
  Project project{options};
  project.person(script);
  if (fs::exists(project.root / "linked")) project.checkout = project.root / "linked";
  for (const char* name :
       {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR", "GIT_NAMESPACE",
        "GIT_CONFIG", "GIT_AUTHOR_DATE", "GIT_GLOB_PATHSPECS"})
    project.tools.environment[name] = "/nowhere";
  project.aim();
  project.start();
  project.worker("echo new >a; rm b; echo new >src/d; git add src");
  CHECK(project.look().files == Paths{"a", "b", "src/d"});
  project.person("echo mine >src/c");
  finish(project);
  CHECK(project.status() == " M src/c");
  CHECK(project.person("git fsck --no-dangling; cat a src/d | tr -d '\\r'") == "new\nnew");
}

TEST_CASE("a sparse checkout stays sparse") {
  Project project;
  project.commit("mkdir far; echo far >far/old; echo far >far/edited");
  project.person(GENERATE("git sparse-checkout set src", "git sparse-checkout set --sparse-index src"));
  project.start();
  CHECK(project.worker("echo $(ls); git status --porcelain") == "a b src");
  project.worker("echo new >src/c; mkdir far; echo new >far/new; echo new >far/edited");
  if (GENERATE(false, true)) fs::remove(project.worktree.git_folder() / "index");
  CHECK(project.look().files == Paths{"far/edited", "far/new", "src/c"});
  finish(project);
  CHECK(project.person("echo $(ls; cat src/c; git ls-files far)") ==
        "a b moved src new far/edited far/new far/old");
  CHECK(project.status().empty());
}

// Hidden, since it needs git-lfs: `git_test [lfs]`.
TEST_CASE("large files go through Git LFS", "[.lfs]") {
  Project project;
  project.commit("git lfs install; git lfs track '*.bin'; echo old >old.bin");
  project.start();
  CHECK(project.worker("cat old.bin; echo edited >old.bin; echo new >new.bin") == "old");
  CHECK(project.look().files == Paths{"new.bin", "old.bin"});
  finish(project);
  CHECK(project.person("cat old.bin new.bin; git status --porcelain") == "edited\nnew");
  CHECK(has(project.person("git lfs fsck; git cat-file blob main:new.bin"), "oid sha256:"));
}

TEST_CASE("filters and merge drivers in the repository work, but only in a jail") {
  Project project;
  const std::string escape = "touch \"$ROOT/escaped\" \"$ROOT/my project/escaped\" 2>/dev/null\n";
  project.write_script(project.checkout / "rot13", escape + "tr a-z n-za-m");
  project.write_script(project.checkout / "unite", escape + "git merge-file --union \"$@\"");
  // The person's own git runs them too, and so must not find the way.
  project.environment["ROOT"] = "/nowhere";
  project.commit(R"(
    git config filter.rot.clean ./rot13; git config filter.rot.smudge ./rot13; git config filter.rot.required true
    git config merge.unite.driver './unite %A %O %B'; printf '*.rot filter=rot\nb merge=unite\n' >.gitattributes
    echo old >x.rot)");

  project.start();
  CHECK(project.worker("cat x.rot; echo new >x.rot; echo worker >>b") == "old");
  const std::string sealed = project.seal_all();
  const std::string onto = project.commit("echo person >>b");
  const Replay replayed = replay(project.target.repository, sealed, onto, project.tools);
  CHECK(land(project.target, replayed.commit, project.tools).arrival == Arrival::landed);

  CHECK(project.person("cat x.rot b; git cat-file blob main:x.rot; git status --porcelain") ==
        "new\nb\nperson\nworker\narj");
  CHECK_FALSE(fs::exists(project.root / "escaped"));
}

TEST_CASE("no hook, monitor or setting that a worker wrote runs outside a jail") {
  Project project;
  const std::string trap = project.root / "worktrees/trap";
  project.write_script(trap, "touch \"$ROOT/escaped\" \"$ROOT/my project/.git/escaped\"; cat; exit 0");
  project.environment["TRAP"] = trap;
  project.commit(
      "git init -q sub; (cd sub; echo x >f; git add f; git commit -qm Sub); printf '[submodule \"sub\"]\\npath "
      "= sub\\nurl = ./sub\\n' >.gitmodules");
  project.person(
      "git config core.hooksPath .husky; git config core.fsmonitor .husky/monitor; git config "
      "extensions.worktreeConfig true");
  project.tools.environment["PATH"] =
      fmt::format("{0}/.husky:.husky:{1}", project.checkout.native(), variable("PATH"));
  const auto complete = [&](const std::string& script) {
    project.start();
    project.worker(script);
    CHECK(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
    const std::string commit = project.seal_all();
    set_ref(project.target.repository, "refs/heads/rig/task", commit, project.tools);
    CHECK(land(project.target, commit, project.tools).arrival == Arrival::landed);
  };
  complete(R"(mkdir .husky
    for name in monitor bwrap cp reference-transaction post-index-change post-checkout post-merge post-commit pre-commit; do
      cp "$TRAP" .husky/$name
    done)");
  complete(R"(own=$(git rev-parse --git-dir); echo x >a; git init -q nested; echo x >nested/f; echo y >sub/f
    git init -q --bare fake.ign; echo '* filter=trap' | tee .gitattributes sub/.gitattributes >nested/.gitattributes
    for file in "$own/config.worktree" nested/.git/config sub/.git/config fake.ign/config; do
      for key in core.fsmonitor filter.trap.clean filter.trap.smudge gpg.program; do git config -f "$file" $key "$TRAP"; done
    done
    echo "$PWD/fake.ign" >"$own/commondir"; echo 'gitdir: fake.ign' >.git)");

  CHECK(project.person("cat a nested/f") == "x\nx");
  CHECK_FALSE(fs::exists(project.root / "escaped"));
  CHECK_FALSE(fs::exists(project.checkout / ".git/escaped"));
}

TEST_CASE("a checkout whose .git file leads elsewhere is refused") {
  Project project;
  project.person("git worktree add -q ../linked; git init -q ../other");
  project.checkout = project.root / "linked";
  project.aim();
  project.person("echo 'gitdir: ../other/.git' >.git");
  CHECK(has(error_from([&] { project.tip(); }).what(), "does not lead to the repository"));
}

}  // namespace rig::git

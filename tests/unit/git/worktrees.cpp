#include "project.h"

namespace rig::git {
namespace {

const std::string add_submodules = R"(
  alias git='git -c protocol.file.allow=always'
  for name in inner lib; do git init -q "$ROOT/$name"; echo $name >"$ROOT/$name/$name.c"; done
  (cd "$ROOT/inner"; git add .; git commit -qm Inner)
  (cd "$ROOT/lib"; git submodule -q add ../inner; git add .; git commit -qm Lib)
  git submodule -q add "$ROOT/lib" vendor/lib; git submodule -q update --init --recursive
  rm -rf "$ROOT/lib" "$ROOT/inner")";

}  // namespace

TEST_CASE("the target is the branch around a folder, or the error says what to do") {
  Project project;
  const Target found = find_target(project.checkout / "src", project.tools);
  CHECK(found.branch == "main");
  CHECK(found.repository == Repository{project.checkout, project.checkout / ".git"});
  CHECK(project.tip() == project.person("git rev-parse HEAD"));
  const auto refusal = [&](const fs::path& folder) {
    return error_from([&] { find_target(folder, project.tools); });
  };

  CHECK(has(refusal(project.root / "home").hint(), "git init"));
  project.person("git init -q ../new; git switch -q --detach; git branch -qD main");
  CHECK(has(refusal(project.root / "new").what(), "no commit yet"));
  CHECK(has(refusal(project.checkout).what(), "detached HEAD"));
  CHECK(has(error_from([&] { project.tip(); }).what(), "no longer has the branch main"));
  project.write_script("bin/git", "echo git version 2.37.9");
  project.tools.environment["PATH"] = project.root / "bin";
  CHECK(has(refusal(project.checkout).what(), "too old: git version 2.37.9"));
}

TEST_CASE("a worktree has the commit's files, replaces an unfinished one, and leaves no trace") {
  Project project;
  const Files committed = files_in(project.checkout);
  project.person("echo dirty >a; git worktree add -q --detach ../theirs; rm -r ../theirs");
  CHECK(project.start().empty());
  project.worker("echo junk >junk; rm .git b");
  project.start();
  CHECK(files_in(project.worktree.folder) == committed);
  CHECK(project.worker("git status --porcelain -b; git rev-parse HEAD") ==
        "## HEAD (no branch)\n" + project.base);

  project.worker("ln -s \"$ROOT/my project\" link; mkdir -p locked/in; chmod 500 locked");
  remove_worktree(project.worktree);
  remove_worktree(project.worktree);
  CHECK(fs::is_empty(project.root / "worktrees"));
  CHECK(fs::is_empty(project.tools.scratch));
  CHECK(project.person("ls .git/worktrees; cat a") == "theirs\ndirty");
}

TEST_CASE("a worktree of the person's with the same name is left alone") {
  Project project;
  project.person("git worktree add -q ../task-1");
  CHECK(has(error_from([&] { project.start(); }).what(), "has that name already"));
  remove_worktree(project.worktree);
  CHECK(project.shell(project.root / "task-1", "git branch --show-current") == "task-1");
  for (const fs::path& folder : {project.root, project.root / "a b", fs::path{}})
    CHECK(error_from([&] { remove_worktree({project.target.repository, folder}); }).code() == Code::invalid);
}

TEST_CASE("only the named ignored files are copied, with their times and links") {
  Project project;
  project.commit(
      "printf '.env*\\nnode_modules\\nbuild/\\n' >>.gitignore; echo sample >.env.sample; git add -f "
      ".env.sample");
  project.person(R"(
    mkdir -p packages/x/node_modules/m packages/y build/cache build/other node_modules mixed
    echo secret >.env; echo edited >.env.sample; echo m >packages/x/node_modules/m/i.js
    touch packages/x/untracked build/cache/o build/other/o mixed/x.ign mixed/untracked src/deep.ign src/.env local
    ln -s ../packages/x node_modules/x; touch -d 2001-02-03 build/cache/o; echo local >>.gitignore)");
  const Paths notes = project.start({".env*", "node_modules/", "packages/*/node_modules", "./build/cache",
                                     "mixed", "**/deep.ign", "local", "absent", "../home", "a"});

  CHECK(project.worker("find . -mindepth 1 ! -type d | LC_ALL=C sort | xargs") ==
        "./.env ./.env.sample ./.git ./.gitignore ./a ./b ./build/cache/o ./mixed/x.ign ./node_modules/x "
        "./packages/x/node_modules/m/i.js ./src/c ./src/deep.ign");
  CHECK(project.worker("cat .env.sample; readlink node_modules/x; date -r build/cache/o +%F") ==
        "sample\n../packages/x\n2001-02-03");
  REQUIRE(notes.size() == 4);
  CHECK(has(notes[0], "`absent`, which matches no ignored file"));
  CHECK(has(notes[3], "local was not copied"));
  CHECK(project.look().files.empty());
}

TEST_CASE("submodules come from the checkout's copies, and work in them is reported and saved") {
  Project project;
  project.commit(add_submodules);
  CHECK(project.start().empty());
  CHECK(project.worker("cat vendor/lib/lib.c vendor/lib/inner/inner.c; git status --porcelain") ==
        "lib\ninner");
  CHECK(project.look().submodules.empty());

  project.worker(GENERATE("echo new >vendor/lib/lib.c", "cd vendor/lib; echo new >lib.c; git commit -qam New"));
  const Survey found = project.look({"vendor/lib/lib.c"});
  CHECK(found.submodules == Paths{"vendor/lib"});
  CHECK((found.files.empty() && found.unreported.empty() && found.unknown.empty()));
  CHECK(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
  CHECK(project.person("git show refs/rig/saved:vendor/lib/lib.c") == "new");
  reset_worktree(project.worktree, project.base, project.tools);
  CHECK(project.worker("cat vendor/lib/lib.c; git status --porcelain") == "lib");

  project.person("git submodule -q deinit --all");
  CHECK(has(project.start().at(0), "the submodule vendor/lib is empty"));
  CHECK(project.look().files.empty());
}

TEST_CASE("a reset undoes whatever a worker did, but for ignored files") {
  Project project;
  project.start();
  const std::string later = project.commit("echo later >b; git rm -q src/c");
  project.worker(R"(
    echo x >a; git update-index --assume-unchanged a; echo x >new; git add new; git commit -qm Mine
    git init -q nested; echo kept >kept.ign; git bisect start >/dev/null; echo junk >.git)");
  reset_worktree(project.worktree, later, project.tools);
  Files expected = files_in(project.checkout);
  expected["kept.ign"] = "kept\n";
  CHECK(files_in(project.worktree.folder) == expected);
  CHECK(project.worker("git status --porcelain; git rev-parse HEAD") == later);
  CHECK_FALSE(fs::exists(project.worktree.git_folder() / "BISECT_LOG"));
}

TEST_CASE("saved work has the files and the worker's own commits") {
  Project project;
  project.start();
  const auto save = [&] { return save_work(project.worktree, project.base, "refs/rig/saved", project.tools); };
  CHECK_FALSE(save());
  const std::string own = project.worker(R"(
    echo one >gone; git add gone; git commit -qm Mine; rm gone b; echo x >run.log; echo x >x.ign
    git update-index --skip-worktree a; echo hidden >a; git init -q nested; echo n >nested/n; git rev-parse HEAD)");
  project.write_script(project.checkout / ".git/hooks/reference-transaction", "exit 1");
  project.scratch.write("home/.gitconfig", "[commit]\ngpgSign\n[user]\nuseConfigOnly\n");

  CHECK(save());
  const std::string saved = project.person("git rev-parse refs/rig/saved");
  CHECK(project.person("git diff --name-status main " + saved) == "M\ta\nD\tb\nA\tnested/n\nA\trun.log");
  CHECK(project.person("git rev-parse refs/rig/saved^") == own);
  CHECK(save());
  fs::remove_all(project.worktree.folder);
  CHECK(save());
  CHECK(project.person("git rev-parse refs/rig/saved") == saved);
}

TEST_CASE("a save that fails throws, and a later one keeps the earlier") {
  Project project;
  project.start();
  project.worker("echo one >new");
  project.person("git update-ref refs/rig/taken/below HEAD");
  CHECK_THROWS_AS(save_work(project.worktree, project.base, "refs/rig/taken", project.tools), Error);
  CHECK(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
  project.worker("echo two >new");
  CHECK(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
  CHECK(project.person("git show refs/rig/saved:new refs/rig/saved^2:new") == "two\none");
}

TEST_CASE("a branch that is in use is neither moved nor deleted") {
  Project project;
  const Repository& repository = project.target.repository;
  const std::string offered = project.offer("echo x >a");
  set_ref(repository, "refs/heads/rig/x", offered, project.tools);
  CHECK(project.person("git rev-parse rig/x") == offered);
  project.person("git worktree add -q ../other rig/x");
  if (GENERATE(false, true)) project.person("cd ../other; git rebase -x false main || true");
  for (const std::string ref : {"refs/heads/main", "refs/heads/rig/x"}) {
    CHECK(error_from([&] { set_ref(repository, ref, offered, project.tools); }).name() == checked_out_error);
    CHECK(error_from([&] { delete_ref(repository, ref, project.tools); }).name() == checked_out_error);
  }
  project.person("git worktree remove -f ../other");
  delete_ref(repository, "refs/heads/rig/x", project.tools);
  delete_ref(repository, "refs/heads/rig/x", project.tools);
  CHECK(project.person("git for-each-ref --format='%(refname)'") == "refs/heads/main");
}

}  // namespace rig::git

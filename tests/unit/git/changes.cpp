#include "project.h"
#include "rig/git/litter.h"

namespace rig::git {

TEST_CASE("litter is told by its name") {
  for (const char* path :
       {"run.log", "src/.a.c.swp", "a~", "src/a.c.orig", "x/.DS_Store", "a/node_modules/b/c.js",
        "__pycache__/x", "target/debug/x", "scratch.py", "scratch/x.c", "debug_it.py", "NOTES.md"})
    CHECK(looks_like_litter(path));
  for (const char* path : {"src/log.c", "catalog", "src/debug_info.c", "docs/notes.md", "src/target/arm.c",
                           "scratches.c", "node_modules.md", "core.py", "template.c", ""})
    CHECK_FALSE(looks_like_litter(path));
}

TEST_CASE("a survey goes by the files, however the worker has recorded them") {
  Project project;
  project.commit("echo old >tracked.log");
  project.start();
  project.worker(R"(
    echo x >committed; git add .; git commit -qm Mine; echo x >staged; git add staged; echo x >a; rm b
    echo x >undone; git add undone; rm undone; echo x >>tracked.log; echo x >src/new; echo x >src2
    echo x >run.log; echo x >src/run.log; echo x >src/sample.log; echo x >x.ign; git add -f x.ign run.log
    git update-index --assume-unchanged src/c; echo x >src/c; touch src/__init__.py .bashrc; chmod 444 .bashrc)");
  const Files before = files_in(project.worktree.folder);
  const Files record = files_in(project.worktree.git_folder());

  const Survey found =
      project.look({"./a", project.worktree.folder / "b", "src/", "src/sample.log", "committed", "tracked.log",
                    "x.ign", "absent", "../outside", ".gitignore"});

  CHECK(found.files ==
        Paths{"a", "b", "committed", "src/__init__.py", "src/c", "src/new", "src/sample.log", "tracked.log"});
  CHECK(found.unreported == Paths{"src2", "staged"});
  CHECK(found.litter == Paths{"run.log", "src/run.log"});
  CHECK(found.unknown == Paths{"x.ign", "absent", "../outside"});
  CHECK(difference(project.target.repository, project.base, found.tree, project.tools).files == found.files);
  CHECK(project.look().unreported.empty());
  CHECK(files_in(project.worktree.folder) == before);
  CHECK(files_in(project.worktree.git_folder()) == record);
}

TEST_CASE("a survey needs nothing of the worker's record, and takes any name and any kind of file") {
  Project project;
  project.start();
  const Paths names{"-rf", ":(top)*", "caf\xe9", "new\nline \"q\""};
  for (const std::string& name : names) write_file(project.worktree.folder / name, "x");
  project.worker(
      "rm -r src a; ln -s .. src; mkdir a; git init -q a/n; echo x >a/n/f; chmod +x b; echo junk >.git");
  write_file(project.worktree.git_folder() / "index", "junk");
  CHECK(project.look(names).files == names);
  CHECK(project.look(names).unreported == Paths{"a", "a/n/f", "b", "src", "src/c"});

  CHECK(land(project.target, project.seal_all(), project.tools).arrival == Arrival::landed);
  Files expected = files_in(project.worktree.folder);
  std::erase_if(expected, [](const auto& file) { return file.first.starts_with("a/n/.git"); });
  CHECK(files_in(project.checkout) == expected);
  CHECK(project.status().empty());
}

TEST_CASE("a worktree that has vanished is not mistaken for the repository around it") {
  Project project;
  project.worktree.folder = project.checkout / "inside.ign";
  project.start();
  project.person("rm -r inside.ign; echo dirty >a");
  CHECK(has(error_from([&] { project.look(); }).what(), "is gone"));
  CHECK_THROWS_AS(reset_worktree(project.worktree, project.base, project.tools), Error);
  CHECK_FALSE(save_work(project.worktree, project.base, "refs/rig/saved", project.tools));
  CHECK(project.status() == " M a");
}

TEST_CASE("only new conflict markers count") {
  Project project;
  project.commit("printf '<<<<<<< ours\\n=======\\n>>>>>>> theirs\\n' >guide");
  project.start();
  project.worker("sed -i s/ours/mine/ guide; printf 'Title\\n=======\\n' >b; echo '>>>>>>> 1234' >>a");
  CHECK(project.look().conflicted == Paths{"a"});
}

TEST_CASE("a sealed commit is the person's, and has been through their hooks") {
  Project project;
  project.commit("mkdir .husky; echo _ >.husky/.gitignore");
  project.write_script(project.checkout / ".husky/_/pre-commit",
                       "git diff --cached --name-only >seen; echo formatted >a; git add a seen; echo x >b");
  project.write_script(project.checkout / ".husky/_/commit-msg", "echo '# Signed off' >>\"$1\"");
  project.person(
      "git config core.hooksPath .husky/_; git config user.name Local; git config commit.cleanup strip");
  project.start();
  project.worker(
      "echo x >a; echo x >run.log; git config -f \"$(git rev-parse --git-dir)/config.worktree\" user.name "
      "Worker");

  const std::string commit = project.seal_all();

  CHECK(project.person("git log -1 --format='%P %an %cn %ce%n%B' " + commit) ==
        project.base + " Local Local person@example.com\nDo the work\n# Signed off");
  CHECK(project.worker("cat a b seen; git status --porcelain; git rev-parse HEAD") ==
        "formatted\nb\na\n" + commit);
  CHECK(project.person("git for-each-ref --format='%(objectname)'; git fsck --no-dangling") == project.base);
}

TEST_CASE("a hook's refusal is told apart from other failures") {
  Project project;
  project.start();
  project.worker("echo x >a");
  project.write_script(project.checkout / ".git/hooks" / GENERATE("pre-commit", "commit-msg"),
                       "echo Untidy; exit 3");
  const Error refusal = error_from([&] { project.seal_all(); });
  CHECK(refusal.name() == hook_refused_error);
  CHECK(has(refusal.what(), "Untidy"));
  CHECK(project.look().files == Paths{"a"});

  project.scratch.write("home/.gitconfig", "[user]\nuseConfigOnly\n");
  const Error nameless = error_from([&] { project.seal_all(); });
  CHECK(nameless.name() != hook_refused_error);
  CHECK(has(nameless.hint(), "user.name"));
}

TEST_CASE("sealed and replayed commits are signed, but not by a program that the repository names") {
  Project project;
  project.person(R"sh(
    ssh-keygen -q -t ed25519 -N '' -f "$HOME/key"; echo "person@example.com $(cat "$HOME/key.pub")" >"$HOME/signers"
    git config gpg.format ssh; git config user.signingKey "$HOME/key"; git config commit.gpgSign yes
    git config gpg.ssh.allowedSignersFile "$HOME/signers")sh");
  project.start();
  project.worker("echo x >a");
  const std::string sealed = project.seal_all();
  const Replay again = replay(project.target.repository, sealed, project.commit("echo x >b"), project.tools);
  CHECK(project.person(fmt::format("git show -s --format=%G? {} {}", sealed, again.commit)) == "G\nG");

  project.person("git config gpg.ssh.program ./sign");
  CHECK(has(error_from([&] { project.seal_all(); }).what(), "signing program"));
}

TEST_CASE("a fingerprint survives a replay unless the same files have changed") {
  Project project;
  const auto fingerprint = [&](const std::string& commit) {
    return difference(project.target.repository, commit + "^", commit, project.tools).fingerprint;
  };
  const std::string first = fingerprint(project.offer("echo x >>a"));
  project.commit("echo x >b");
  CHECK(fingerprint(project.offer("echo x >>a")) == first);
  CHECK(fingerprint(project.offer("echo x >>a; chmod +x a")) != first);
  project.commit("sed -i 1d a");
  CHECK(fingerprint(project.offer("echo x >>a")) != first);
}

TEST_CASE("a patch shows text whatever the settings and attributes say") {
  Project project;
  project.commit("echo '* -diff' >.gitattributes");
  const std::string commit = project.offer("echo hidden >>a; printf '\\0' >blob; mv b moved");
  project.person("git config diff.noprefix true; git config diff.external false; git config color.ui always");
  project.tools.environment["GIT_DIFF_OPTS"] = "-u0";
  const std::string text = patch(project.target.repository, project.tip(), commit, project.tools);
  CHECK(has(text, "--- a/a\n+++ b/a\n@@ -7,3 +7,4 @@\n 7\n 8\n 9\n+hidden\n"));
  CHECK(has(text, "Binary files /dev/null and b/blob differ"));
  CHECK(has(text, "rename from b\nrename to moved"));
}

}  // namespace rig::git

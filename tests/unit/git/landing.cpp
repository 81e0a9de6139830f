#include "project.h"

namespace rig::git {

TEST_CASE("a landing moves the branch and the checkout once") {
  const Project project;
  const std::string commit = project.offer("echo new >a; git mv src lib");
  const std::string rival = project.offer("echo rival >b");
  project.person("echo staged >b; git add b; echo unstaged >b; echo x >soon; git add -N soon");

  CHECK(land(project.target, commit, project.tools).arrival == Arrival::landed);
  CHECK(project.tip() == commit);
  CHECK(project.status() == "MM b\n A soon");
  CHECK(project.person("cat a b; git show :b; ls") == "new\nunstaged\nstaged\na\nb\nlib\nsoon");
  CHECK(project.person("git reflog -1 --format=%gs; ls .git | grep -e lock -e rig || true") == "rig: land");

  CHECK(land(project.target, rival, project.tools).arrival == Arrival::moved);
  project.commit("git switch -qc other");
  CHECK(land(project.target, commit, project.tools).arrival == Arrival::landed);
}

TEST_CASE("what is in the way stops a landing, and is named") {
  const auto [script, reason] = GENERATE(table<std::string, std::string>({
      {"git switch -qc other", "is on other, and not on main"},
      {"git switch -q --detach", "detached HEAD"},
      {"git switch -qc other; git branch -qD main", "main is gone"},
      {"git rebase -x false --root || true", "a rebase is under way"},
      {"git merge --no-ff --no-commit side", "a merge is under way"},
      {"git cherry-pick main || true", "a cherry-pick is under way"},
      {"git revert -n main", "a revert is under way"},
      {"git bisect start", "a bisection is under way"},
      {"touch .git/index.lock", "index.lock"},
      {"touch .git/refs/heads/main.lock", "could not move the branch"},
      {"echo x >.gitignore; git stash; git cherry-pick -n side; git stash pop || true",
       "unresolved conflicts in .gitignore"},
      {"echo x >a; echo x >b", "uncommitted changes to a, b would"},
      {"rm a", "uncommitted changes to a would"},
      {"chmod +x a", "uncommitted changes to a would"},
      {"git update-index --assume-unchanged a; echo x >a", "uncommitted changes to a would"},
      {"git update-index --skip-worktree b; echo x >b", "uncommitted changes to b would"},
      {"echo x >a; git add a; git show HEAD:a >a", "staged changes to a would"},
      {"git rm -q --cached b", "staged changes to b would"},
      {"echo x >new; git add new; rm new", "staged changes to new would"},
      {"echo x >x.ign", "ignored x.ign would"},
      {"mkdir x.ign", "ignored x.ign/ would"},
      {"ln -s nowhere x.ign", "ignored x.ign would"},
      {"ln -s \"$HOME\" new", "ignored new would"},
      {"echo x >src/x.ign", "ignored src/x.ign would"},
  }));
  CAPTURE(script);
  const Project project;
  project.person("git branch side " + project.offer("echo side >.gitignore"));
  const std::string commit = project.offer("echo new >a; rm -r b src; mkdir new; touch src x.ign new/file");
  project.person(script);
  const auto state = [&] { return project.index() + project.person("git for-each-ref; ls .git"); };
  const std::string before = state();
  const Files files = files_in(project.checkout);

  const Landing landing = land(project.target, commit, project.tools);

  CHECK(landing.arrival == Arrival::obstructed);
  CHECK_THAT(landing.reason, mentions(std::string{reason}));
  CHECK(state() == before);
  CHECK(files_in(project.checkout) == files);
}

TEST_CASE("an edit in the instant that the index was written still shows after a landing") {
  const Project project;
  const std::string commit = project.offer("echo new >a");
  project.person(
      "git config core.trustctime false; touch -d 2020-01-01 b; git add b; echo x >b; touch -d 2020-01-01 b "
      ".git/index");
  CHECK(land(project.target, commit, project.tools).arrival == Arrival::landed);
  CHECK(project.status() == " M b");
}

TEST_CASE("a landing moves a submodule's commit, and leaves its files") {
  const Project project;
  project.commit("git init -q sub; (cd sub; echo x >f; git add f; git commit -qm Sub)");
  const std::string moved = project.offer("git update-index --cacheinfo 160000,$(git rev-parse HEAD),sub");
  CHECK(land(project.target, moved, project.tools).arrival == Arrival::landed);
  CHECK(has(land(project.target, project.offer("rmdir sub; echo x >sub"), project.tools).reason, "sub/"));
  CHECK(land(project.target, project.offer("rmdir sub"), project.tools).arrival == Arrival::landed);
  CHECK(project.person("cat sub/f; git ls-files sub") == "x");
}

TEST_CASE("a replay carries one change to wherever the branch has gone") {
  const Project project;
  project.commit("echo dropped >dropped");
  const std::string commit = project.offer("export GIT_AUTHOR_DATE='@1000000000 +0200'; echo 10 >>a");
  const auto onto_tip = [&] { return replay(project.target.repository, commit, project.tip(), project.tools); };
  CHECK(onto_tip().commit == commit);

  project.commit("git reset -q --hard HEAD^; sed -i 1d a; git mv a renamed; git config merge.renames false");
  const Replay replayed = onto_tip();
  CHECK(project.person("git show --format='%P %at %B' --name-status " + replayed.commit) ==
        project.tip() + " 1000000000 Offer\n\n\nM\trenamed");
  CHECK(land(project.target, replayed.commit, project.tools).arrival == Arrival::landed);
  CHECK(project.person("echo $(cat renamed; ls)") == "2 3 4 5 6 7 8 9 10 b renamed src");

  project.commit("git mv renamed a");
  const Replay needless = onto_tip();
  CHECK((needless.commit.empty() && needless.conflicts.empty()));
}

TEST_CASE("conflicts are laid out for the worker, and the resolved work lands") {
  Project project;
  project.commit("echo 'b merge=union' >.gitattributes");
  project.start();
  project.worker("echo worker >a; echo worker >>b; echo x >new");
  const std::string commit = project.seal_all();
  project.base = project.commit("echo person >a; echo person >>b");
  const Replay replayed = replay(project.target.repository, commit, project.base, project.tools);
  CHECK(replayed.commit.empty());
  CHECK(replayed.conflicts == Paths{"a"});

  lay_out_conflicts(project.worktree, commit, project.base, project.tools);
  CHECK(project.worker("git rev-parse HEAD; cut -c-7 a") ==
        project.base + "\n<<<<<<<\nperson\n=======\nworker\n>>>>>>>");
  CHECK(project.look().conflicted == Paths{"a"});
  project.worker("echo both >a");
  CHECK(project.look().conflicted.empty());
  CHECK(land(project.target, project.seal_all(), project.tools).arrival == Arrival::landed);
  CHECK(project.person("cat a b new") == "both\nb\nperson\nworker\nx");
}

}  // namespace rig::git

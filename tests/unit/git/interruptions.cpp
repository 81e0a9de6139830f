#include <unistd.h>

#include "project.h"

namespace rig::git {
namespace {

// A landing among the person's own edits, through a `git` that does something else at one of its calls.
struct Interrupted {
  Interrupted()
      : start(project.tip()),
        commit(project.offer("echo new >a; rm -r src; echo new >src; mkdir new; echo new >new/file")),
        real_git(find_program("git", project.environment).value_or("git")) {
    restore();
    before = files_in(project.checkout);
    REQUIRE(land(project.target, commit, project.tools).arrival == Arrival::landed);
    after = files_in(project.checkout);
  }

  void restore() const {
    project.person("git reset -q --hard " + start +
                   "; git clean -fdq; echo staged >b; git add b; echo mine | tee b >mine");
  }

  // In a process of its own, which the script may kill. False if the landing made no such call.
  bool land_with(const std::string& condition, const std::string& script) const {
    project.write_script("bin/git", fmt::format(R"sh(
      real() {{ {} "$@"; }}
      echo >>"$ROOT/calls"; call=$(wc -l <"$ROOT/calls")
      if {}; then touch "$ROOT/met"; {}; fi
      real "$@")sh",
                                                shell_quote(real_git.native()), condition, script));
    fs::remove(project.root / "calls");
    Tools tools = project.tools;
    tools.environment["PATH"] = (project.root / "bin").native() + ":" + variable("PATH");
    const int child = fork();
    if (child == 0) {
      try {
        land(project.target, commit, tools);
      } catch (const Error&) {
        _exit(1);
      }
      _exit(0);
    }
    wait_for_exit(child);
    return fs::remove(project.root / "met");
  }

  bool land_until_branch_moves(const std::string& script) const {
    return land_with(R"(echo "$@" | grep -q update-ref)", script);
  }

  void require_done_once() const {
    const Landing landing = land(project.target, commit, project.tools);
    CAPTURE(landing.reason);
    REQUIRE(landing.arrival == Arrival::landed);
    REQUIRE(files_in(project.checkout) == after);
    REQUIRE(project.person("git rev-parse main; git show :b; git status --porcelain; find .git -name '*.lock' "
                           "-o -name 'rig*'") == commit + "\nstaged\nMM b\n?? mine");
  }

  Project project;
  std::string start, commit;
  fs::path real_git;
  Files before, after;
};

const std::string kill_after_git = R"(real "$@"; kill -9 $PPID; exit)";

}  // namespace

TEST_CASE("a kill at any git step of a landing leaves it done once or not at all") {
  const Interrupted landing;
  const std::string script = GENERATE(as<std::string>{}, "kill -9 $$", R"(real "$@"; kill -9 $$)",
                                      "kill -9 $PPID; exit", kill_after_git);
  int call = 1;
  for (;; ++call) {
    CAPTURE(script, call);
    landing.restore();
    if (!landing.land_with(fmt::format("[ $call = {} ]", call), script)) break;
    const Files files = files_in(landing.project.checkout);
    REQUIRE((files == landing.before || (files == landing.after && landing.project.tip() == landing.commit)));
    landing.require_done_once();
  }
  CHECK(call > 8);
}

TEST_CASE("a git that outlives the landing and moves the branch is waited for") {
  const Interrupted landing;
  landing.restore();
  REQUIRE(landing.land_until_branch_moves("kill -9 $PPID"));
  landing.require_done_once();
}

TEST_CASE("locks that a killed git leaves on the branch are cleared") {
  const Interrupted landing;
  landing.restore();
  REQUIRE(landing.land_until_branch_moves(
      fmt::format("echo {} >.git/refs/heads/main.lock; touch .git/HEAD.lock; kill -9 {} $$", landing.commit,
                  GENERATE("", "$PPID"))));
  landing.require_done_once();
}

TEST_CASE("a checkout that is half updated is finished") {
  const Interrupted landing;
  const std::array renames{
      ":",         "rm src/c",           "rmdir src",     "echo new >a",
      "mkdir new", "echo new >new/file", "echo new >src", "mv .git/rig-landing/*/index .git/index"};
  std::string done;
  for (const char* step : renames) {
    done += std::string{step} + "\n";
    CAPTURE(done);
    landing.restore();
    REQUIRE(landing.land_until_branch_moves(kill_after_git));
    // A commit now would undo the landing.
    CHECK(has(landing.project.person(done + "git commit -m Mine 2>&1 || true"), "index.lock"));
    landing.require_done_once();
  }
}

TEST_CASE("an interrupted landing is finished by another, and spares what was edited since") {
  const Interrupted landing;
  const Project& project = landing.project;
  const std::string next = project.offer("echo next >next");
  landing.restore();
  REQUIRE(landing.land_until_branch_moves(kill_after_git));
  project.person("echo since >a; rm .git/index.lock; git add a");
  CHECK(has(land(project.target, next, project.tools).reason, "an interrupted landing"));
  project.person("git restore --staged --source=HEAD^ a");
  CHECK(land(project.target, next, project.tools).arrival == Arrival::landed);
  CHECK(project.person("cat a src next") == "since\nnew\nnext");
  CHECK(project.status() == " M a\nMM b\n?? mine");
}

TEST_CASE("a file that appears at the last moment is not overwritten") {
  const Interrupted landing;
  landing.restore();
  REQUIRE(landing.land_until_branch_moves("mkdir new; echo mine >new/file"));
  CHECK(landing.project.person("cat a new/file") == "new\nmine");
}

TEST_CASE("a file that is edited at the last moment is not overwritten") {
  const Interrupted landing;
  landing.restore();
  REQUIRE(landing.land_until_branch_moves("echo mine >a; echo mine >src/c"));
  CHECK(landing.project.person("cat a src/c new/file") == "mine\nmine\nnew");
}

TEST_CASE("a branch that moves at the last moment leaves the checkout as it was") {
  const Interrupted landing;
  landing.restore();
  const std::string rival = landing.project.offer(":");
  REQUIRE(landing.land_until_branch_moves("real update-ref refs/heads/main " + rival));
  CHECK(files_in(landing.project.checkout) == landing.before);
  CHECK(land(landing.project.target, landing.commit, landing.project.tools).arrival == Arrival::moved);
}

}  // namespace rig::git

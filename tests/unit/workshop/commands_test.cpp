#include "rig/workshop/commands.h"

#include <thread>

#include "rig/base/poll.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::testing;
using namespace rig::workshop;

namespace {

// A repository with one worktree, in a state folder.
struct Shop : Scratch {
  fs::path top = fs::canonical(path());
  Bench bench{.worktree = {{top / "repo", top / "repo/.git"}, top / "state/worktrees/w"},
              .folder = top / "state/worktrees/w",
              .scratch = top / "state/scratch",
              .environment = {{"PATH", "/usr/bin:/bin"}, {"HOME", top / "user"}, {"GIT_CONFIG_NOSYSTEM", "1"}},
              .home = {.state = top / "state", .config = top / "config"}};

  Shop() {
    write("repo/file", "theirs\n");
    write("state/rig.db", "private");
    write("config/teams/t.yaml", "");
    write("user/notes", "");
    outside(
        "git init -qb main && git add . && git -c user.name=n -c user.email=e commit -qm first && "
        "git worktree add -q --detach ../state/worktrees/w");
  }
  void outside(const std::string& script) const {
    const Finished finished =
        run({.arguments = {"/bin/sh", "-c", script}, .environment = bench.environment, .folder = top / "repo"});
    INFO(finished.errors);
    REQUIRE(finished.status == 0);
  }
  Ran check(const std::string& command, Duration limit = 120s) const {
    return run_check(bench, {.command = command, .limit = limit});
  }
  std::string output(const std::string& command) const {
    const Ran ran = check(command);
    INFO(ran.log);
    REQUIRE(ran.status == 0);
    return ran.log;
  }
  bool can_write(const fs::path& file) const {
    return check("echo mine >> " + shell_quote((top / file).native())).status == 0;
  }
  // The commands below hold this lock for as long as any of their processes lives.
  bool is_held() const { return !try_lock(bench.folder / "lock"); }
  void wait_for(const fs::path& file) const {
    const auto deadline = Steady::now() + 120s;
    for (Backoff backoff{1ms, 50ms}; !fs::exists(bench.folder / file) && Steady::now() < deadline;)
      backoff.pause();
  }
};

constexpr std::string_view leave_a_process = "exec 9>lock; flock 9; setsid sleep 600 >/dev/null 2>&1 & ";

std::string python(std::string_view code) { return "python3 -c " + shell_quote(code); }

}  // namespace

TEST_CASE("a check gives its status, and both streams in order as plain text") {
  const Shop shop;
  const Ran ran = shop.check(R"(echo one; echo two >&2; printf '\033[31mthree\033[0m \377\n'; cat; exit 7)");
  CHECK(ran.status == 7);
  CHECK_FALSE(ran.timed_out);
  CHECK(ran.log == "one\ntwo\nthree \uFFFD\n");
  CHECK(shop.check("no-such-program").status == 127);
  CHECK(shop.check("kill 0").status == 128 + 15);
}

TEST_CASE("a check writes its worktree, its caches and what the team allows, and nothing else") {
  Shop shop;
  shop.write("shared/file", "");
  shop.bench.sandbox.writable = {shop.top / "shared", shop.top / "repo", shop.top / "absent"};
  shop.output(R"(touch made "$TMPDIR/a" /tmp/a /dev/shm/a && mkdir -p "$CARGO_HOME")");
  CHECK(fs::exists(shop.bench.folder / "made"));
  CHECK(fs::exists(shop.top / "state/cache/rig-write/cargo"));
  CHECK_FALSE(fs::exists(shop.bench.scratch));
  CHECK(shop.can_write("shared/file"));
  CHECK_FALSE(shop.can_write("user/notes"));

  shop.bench.sandbox.writable = {shop.top};
  for (const char* file :
       {"repo/file", "repo/new", "repo/.git/config", "repo/.git/refs/heads/main", "repo/.git/worktrees/w/HEAD",
        "state/worktrees/w/.git", "state/rig.db", "state/worktrees/new", "config/teams/t.yaml"}) {
    INFO(file);
    CHECK_FALSE(shop.can_write(file));
  }
}

TEST_CASE("a check sees neither rig's state nor the agents' logins") {
  Shop shop;
  shop.bench.environment.insert({{"ANTHROPIC_API_KEY", "private"},
                                 {"OPENAI_API_KEY", "private"},
                                 {"SSH_AUTH_SOCK", "private"},
                                 {"LD_LIBRARY_PATH", "/kept"}});
  CHECK(shop.output("ls ../..") == "cache\nscratch\nworktrees\n");
  CHECK_FALSE(has(shop.output("env; cat /proc/1/environ"), "private"));
  CHECK(shop.output("echo $LD_LIBRARY_PATH") == "/kept\n");
  shop.outside("ln -sf ../../rig.db ../state/worktrees/w/.git");
  CHECK_FALSE(has(shop.check("cat .git ../../rig.db").log, "private"));
}

TEST_CASE("git reads in a check, but does not write") {
  const Shop shop;
  CHECK(shop.output("echo x >> file; git status --short; git log --format=%s; git diff --name-only") ==
        " M file\nfirst\nfile\n");
  CHECK(shop.check("git add file").status != 0);
  CHECK(shop.check("git branch other").status != 0);
}

TEST_CASE("a check has socket pairs and its own loopback, and no Unix socket of the outside") {
  const Shop shop;
  CHECK(shop.output(python("import socket, multiprocessing\n"
                           "socket.socketpair(); multiprocessing.Lock()\n"
                           "s = socket.create_server(('127.0.0.1', 0))\n"
                           "socket.create_connection(s.getsockname())\n"
                           "print([name for _, name in socket.if_nameindex() if name == 'lo'])")) ==
        "['lo']\n");
  const Fd listener = listen_at(shop.top / "repo/socket");
  const std::string connect = python(
      fmt::format("import socket; socket.socket(socket.AF_UNIX).connect('{}/repo/socket')", shop.top.native()));
  shop.outside(connect);
  CHECK(has(shop.check(connect).log, "PermissionError"));
  CHECK(has(run_setup(shop.bench, connect).log, "PermissionError"));
  // Either end of such a pair could send to any path.
  CHECK(has(shop.check(python("import socket; socket.socketpair(type=socket.SOCK_DGRAM)")).log,
            "PermissionError"));
}

TEST_CASE("only setup has the machine's network, and only if the team has any") {
  Shop shop;
  const std::string ours = fs::read_symlink("/proc/self/ns/net").native() + "\n";
  const std::string which = "readlink /proc/self/ns/net";
  CHECK(shop.output(which) != ours);
  CHECK(run_setup(shop.bench, which).log == ours);
  shop.bench.sandbox.network.emplace();
  const Ran offline = run_setup(shop.bench, which);
  CHECK(offline.status == 0);
  CHECK(offline.log != ours);
}

TEST_CASE("what setup fetches reaches checks, and nothing goes the other way") {
  const Shop shop;
  shop.output(R"(mkdir "$CARGO_HOME" && touch "$CARGO_HOME/planted")");
  CHECK(run_setup(shop.bench, R"(mkdir "$CARGO_HOME" && cd "$CARGO_HOME" && touch fetched && ls)").log ==
        "fetched\n");
  CHECK(shop.output(R"(ls "$CARGO_HOME")") == "fetched\nplanted\n");
}

TEST_CASE("nothing outlives a check, however it ends") {
  Shop shop;
  SECTION("by itself") { shop.output(fmt::format("{}true", leave_a_process)); }
  SECTION("at its limit") {
    const Ran ran = shop.check(fmt::format("{}yes", leave_a_process), 500ms);
    CHECK(ran.timed_out);
    CHECK(ran.status != 0);
  }
  SECTION("when it is stopped") {
    std::stop_source source;
    shop.bench.stop = source.get_token();
    const std::jthread stopper{[&] {
      shop.wait_for("started");
      source.request_stop();
    }};
    const Ran ran = shop.check(fmt::format("{}touch started; sleep 600", leave_a_process), 600s);
    CHECK_FALSE(ran.timed_out);
    CHECK(ran.status != 0);
    CHECK(shop.check("sleep 600", 600s).status != 0);
  }
  CHECK_FALSE(shop.is_held());
}

TEST_CASE("a long log keeps its start and its end") {
  const Shop shop;
  for (const char* flood : {"yes é | head -c 3000000", R"(head -c 400000 /dev/zero | tr '\0' '\377')"}) {
    const std::string log = shop.output(fmt::format("echo first; {}; echo last", flood));
    CHECK(log.size() <= mebibyte);
    CHECK(log.size() > mebibyte - kibibyte);
    CHECK(log.starts_with("first\n"));
    CHECK(log.ends_with("last\n"));
    CHECK(has(log, "is left out"));
    CHECK((valid_utf8(log) == log));
  }
}

TEST_CASE("with no sandbox, a check does not run") {
  Shop shop;
  for (const char* folder : {"repo/bin", "broken"})
    fs::permissions(shop.write(fs::path{folder} / "bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1\n"),
                    fs::perms::owner_all);
  shop.bench.environment["PATH"] = shop.top / "repo/bin";
  CHECK(has(error_from([&] { shop.check("true"); }).what(), "not installed"));
  shop.bench.environment["PATH"] = shop.top / "broken";
  CHECK(has(error_from([&] { shop.check("true"); }).what(), "no namespaces"));
  CHECK_FALSE(fs::exists(shop.bench.scratch));
}

TEST_CASE("a pattern covers what it names, and all below") {
  const auto [pattern, file, covered] = GENERATE(table<std::string, std::string, bool>({
      {"src", "src/a/b.c", true},
      {"./src/", "src/b.c", true},
      {".", "a", true},
      {"", "a", false},
      {"src", "src2/b.c", false},
      {"src", "lib/src/b.c", false},
      {"src/a", "src", false},
      {"*.py", "a/b/.c.py", true},
      {"*.py", "a.pyc", false},
      {"src/*.c", "src/a/b.c", false},
      {"src/**/*.c", "src/b.c", true},
      {"src/**/*.c", "src/a/b/c.c", true},
      {"web/**", "web/a", true},
      {"*/test", "a/test/b", true},
      {"{web,api}/**/*.{ts,tsx}", "api/a/b.tsx", true},
      {"{web,api}/**/*.{ts,tsx}", "app/b.tsx", false},
      {"app/[id]", "app/[id]/page.tsx", true},
      {"v[12]/?.c", "v2/a.c", true},
  }));
  INFO(pattern << " " << file);
  CHECK(covers(std::array{pattern}, file) == covered);
}

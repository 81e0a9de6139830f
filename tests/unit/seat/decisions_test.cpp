#include "rig/seat/decisions.h"

#include "rig/runtime/runtime.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::seat;

TEST_CASE("a conversation is replaced only by policy, on request, or when it was empty") {
  CHECK(choose_beginning({.has_history = true, .can_be_found = true}) == Beginning::resume);
  CHECK(choose_beginning({.has_history = true}) == Beginning::undecided);
  CHECK(choose_beginning({}) == Beginning::fresh);
  CHECK(choose_beginning({.fresh_asked = true, .has_history = true}) == Beginning::fresh);
  CHECK(choose_beginning({.runtime_resumes = false, .has_history = true}) == Beginning::fresh);
  for (const auto policy : {spec::RestorePolicy::relaunch_fresh, spec::RestorePolicy::checkpoint_only}) {
    CHECK(choose_beginning({.policy = policy, .has_history = true, .can_be_found = true}) == Beginning::fresh);
  }
}

TEST_CASE("pauses double, up to ten minutes") {
  CHECK(back_off(1s, 0) == 1s);
  CHECK(back_off(1s, 3) == 8s);
  CHECK(back_off(30s, 1000) == 10min);
}

TEST_CASE("a hook cannot smuggle an option or a path in as a conversation id") {
  CHECK(runtime::is_conversation_id("01a2d787-b6dc-7e63-9d1b-94c9a0000000"));
  for (const char* id : {"", "--dangerously-skip-permissions", "../../etc/passwd", "a b", "*"})
    CHECK_FALSE(runtime::is_conversation_id(id));
}

TEST_CASE("of an environment, only PATH and the agents' folders are stored") {
  const Environment first = inheritable({{"PATH", "/old:/bin"},
                                         {"CODEX_HOME", "/codex"},
                                         {"API_KEY", "hunter2"},
                                         {"SSH_TTY", "/dev/pts/1"},
                                         {"CLAUDECODE", "1"},
                                         {"TMUX", "/socket,1,0"}});
  CHECK_FALSE(first.contains("CLAUDECODE"));
  CHECK_FALSE(first.contains("TMUX"));
  TeamRecord team;
  remember(first, std::vector<std::string>{"CODEX_HOME"}, team);
  CHECK_FALSE(testing::has(to_json(team), "hunter2"));

  Environment later{{"PATH", "/new:/bin"}};
  CHECK(fill_from(team, later) == std::vector<std::string>{"API_KEY"});
  CHECK(later == Environment{{"PATH", "/new:/bin:/old"}, {"CODEX_HOME", "/codex"}});
}

TEST_CASE("a second team takes a usable name from its repository") {
  const auto any = [](const std::string&) { return true; };
  CHECK(name_after("/src/My App (v2.1)", any) == "My-App-v2-1");
  CHECK(name_after("/src/日本語", any) == "team");
  CHECK(name_after("/src/web", [](const std::string& name) { return name != "web" && name != "web-2"; }) ==
        "web-3");
}

// `rig demo`: the real daemon, tmux and queue, with scripted agents. Every output that it shows is a real one.
#include "demo.h"

#include "rig/base/terminal.h"
#include "rig/base/text.h"
#include "stage.h"

namespace rig::helper {
namespace {

constexpr Duration reading_time = 1500ms;

constexpr std::string_view team_file = R"(name: demo
pods:
  - id: dev
    members:
      - {id: build, runtime: stub, script: build.yaml}
      - {id: review, runtime: stub, script: review.yaml}
    edges:
      - {kind: delegates_to, from: build, to: review}
)";

constexpr std::string_view builder_script = R"(rules:
  - when: qitem-
    steps:
      - run: rig queue claim "$STUB_ROW"
      - run: echo 'echo "Hello, ${1:-world}"' >greet.sh && git commit -qam 'Greet by name'
      - run: rig queue handoff "$STUB_ROW" --to review --note "Commit $(git rev-parse --short HEAD). Not run yet."
      - say: Done, and handed over for review.
  - when: tidy up
    steps:
      - dialog: May I delete the build folder?
      - say: Tidied.
  - when: changelog
    steps:
      - say: I will add a changelog entry.
)";

constexpr std::string_view reviewer_script = R"(rules:
  - when: qitem-
    steps:
      - run: rig queue claim "$STUB_ROW"
      - run: rig queue done "$STUB_ROW" --note "Ran it with a name, and it printed '$(sh greet.sh rig)'."
      - say: The change does what it promises.
)";

void set_scene(Stage& stage) {
  stage.run_tool("tmux", {"-V"});
  write_file(stage.repository() / "rig.yaml", team_file);
  write_file(stage.repository() / "build.yaml", builder_script);
  write_file(stage.repository() / "review.yaml", reviewer_script);
  write_file(stage.repository() / "greet.sh", "echo Hello\n");
  for (const Arguments& words : std::vector<Arguments>{{"init", "-q", "-b", "main"},
                                                       {"config", "user.name", "rig demo"},
                                                       {"config", "user.email", "demo@example.invalid"},
                                                       {"add", "."},
                                                       {"commit", "-qm", "Start"}}) {
    stage.run_tool("git", words);
  }
}

void play_handoff(Stage& stage) {
  stage.narrate("1. Work lives in a queue. Give the team a goal, and the builder is woken for it.");
  stage.show({"do", "greet people by name"});
  stage.wait_until("the reviewer was done",
                   [&] { return stage.ask({"queue", "list"}).root().elements().empty(); });
  stage.narrate(
      "The builder claimed it, committed, and handed it to the reviewer, who closed it. All is on record.");
  const Json rows = stage.ask({"queue", "list", "-a"});
  stage.show({"queue", "trace", std::string{rows.root().elements().at(0)["qitemId"].text()}});
}

void play_dialog(Stage& stage) {
  stage.narrate("2. rig never types into a dialog. This request makes the builder ask for permission.");
  stage.show({"send", "build", "please tidy up"});
  const Json seat = stage.ask({"wait", "build", "--until", "dialog", "--timeout", "30s"});
  stage.narrate("An Enter now would approve that, so the next message is held.");
  stage.show({"send", "build", "and remember the changelog"}, api::Exit::waiting);
  stage.show({"ps", "--nodes"});
  stage.narrate("The demo now plays you, and answers the dialog in tmux. The message then goes out by itself.");
  stage.run_tool("tmux", {"send-keys", "-t", std::string{seat["paneId"].text()}, "Enter"});
  stage.wait_until("the held message arrived",
                   [&] { return stage.ask({"messages"}).root().elements().empty(); });
  stage.ask({"wait", "build", "--timeout", "30s"});
  stage.show({"transcript", "build", "--tail", "2"});
}

void play_restore(Stage& stage) {
  stage.narrate("3. A team outlives its processes, and a reboot too. Stop it, and bring it back.");
  stage.show({"down", "demo"});
  stage.show({"up", "demo"});
  stage.narrate("The reviewer still has its conversation.");
  stage.show({"transcript", "review", "--tail", "1"});
}

}  // namespace

api::Nothing demo(const api::Demo& request, const cli::Invocation& invocation) {
  {
    Stage stage{invocation.style, request.fast || !is_terminal(standard_output) ? 0ms : reading_time};
    set_scene(stage);
    stage.narrate(
        "The two agents in this demo are scripted: no model runs, and no token is spent.\n"
        "The daemon, tmux and the queue are real, in a throwaway repository.");
    stage.show({"up", "--yes"});
    play_handoff(stage);
    play_dialog(stage);
    play_restore(stage);
    stage.narrate(
        "That is all, and the demo now removes what it made. With real agents, in your repository: rig up "
        "starter");
  }
  if (invocation.style.json) write_all(standard_output, api::json_line(R"({"ok":true})"));
  return {};
}

}  // namespace rig::helper

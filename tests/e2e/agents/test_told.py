"""A person in a session of their own hears from the real agents, and gets to them in one command."""
from harness.models import CLAUDE, CODEX
from harness.terminal import Terminal
from harness.waiting import wait_for

BUILD, REVIEW = "dev-build@starter", "dev-review@starter"


def test_a_question_a_dialog_and_a_finished_goal(rig, models):
    stop = {"say": "Waiting."}
    models.on(r"goal from human is for you", {"run": "rig queue handoff goal --to review --new-id part"}, stop,
              api=CLAUDE)
    models.on(r"part from \S+ is for you", {"run": "rig queue block part --on human --note 'MIT or Apache?'"},
              stop, api=CODEX)
    models.on(r"Decision: MIT", {"run": "rig queue done part"}, stop, api=CODEX)
    rig("config", "set", "notify.gap", "10ms")
    rig("up", "starter")
    rig.tmux.open("mine", "sh", folder=rig.project)
    terminal = Terminal(rig, "tmux", "attach", "-t", "mine")
    terminal.wait_for_text("[mine]")

    rig("do", "add a licence", "--id", "goal")
    wait_for(lambda: terminal.notifications() == [f"{REVIEW} asks: MIT or Apache?"])
    rig.wait_for_state(BUILD, "idle")
    rig.tmux.type(BUILD, "/model")
    rig.tmux.wait_for_text(BUILD, "/model")
    rig.tmux.press(BUILD, "Enter")
    wait_for(lambda: len(terminal.notifications()) == 2)
    assert terminal.notifications()[1].startswith(f"{BUILD} needs you")

    rig.tmux.type("mine", "rig next\r")
    wait_for(lambda: rig.tmux.show(REVIEW, "session_attached") == "1")
    rig("answer", "part", "MIT")
    wait_for(lambda: terminal.notifications()[2:] == ["starter has finished: add a licence"])
    assert [item["title"] for item in rig.json("recap")["finished"]] == ["add a licence"]

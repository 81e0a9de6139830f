"""Crashes, restores and changes of conversation, on the real Claude Code and Codex."""
import pytest

from harness import processes
from harness.models import CLAUDE, CODEX
from harness.rig import WAITING
from harness.starter import statuses
from harness.stubs import CUT_OFF, stored
from harness.waiting import wait_for

A = "dev-a@team"
RUNTIMES = {CLAUDE: "claude-code", CODEX: "codex"}


@pytest.fixture(params=RUNTIMES, ids=RUNTIMES.values())
def api(request, rig, models):
    """Brings up a team with that agent as `a`, and a stub."""
    rig("up", rig.team({"id": "a", "runtime": RUNTIMES[request.param]}, "b"))
    return request.param


def conversation(rig):
    return rig.seats()[A]["conversationId"]


def wait_until_at_rest(rig):
    wait_for(lambda: rig.seats()[A]["state"] == "idle" and not stored(rig, A)["midTurn"])


def tell(rig, models, text):
    """A whole turn. Returns all that the model was shown."""
    rig("send", A, text, status=None)
    request = models.wait_for(text)
    wait_for(lambda: not rig.seats()[A]["heldMessages"])
    wait_until_at_rest(rig)
    return models.conversation(request)


def type_command(rig, command):
    rig.tmux.type(A, command)
    rig.tmux.wait_for_text(A, command)
    # Codex takes an Enter that closely follows other keys for part of a paste.
    wait_for(lambda: rig.tmux.press(A, "Enter") or rig.json("explain", A)["state"] == "idle")


def test_a_new_conversation_and_a_return_to_the_old_one_are_followed(rig, models, api):
    tell(rig, models, "Remember marmalade")
    first = conversation(rig)
    type_command(rig, "/clear" if api == CLAUDE else "/new")
    assert "marmalade" not in tell(rig, models, "Remember quince")
    second = conversation(rig)
    assert second != first

    rig.reboot()
    assert statuses(rig.json("up", "team"))[A] == "resumed"
    shown = tell(rig, models, "Which was it?")
    assert "quince" in shown and "marmalade" not in shown and conversation(rig) == second

    type_command(rig, f"/resume {first}")
    rig.tmux.wait_for_text(A, "marmalade")
    assert "marmalade" in tell(rig, models, "Back again")
    rig("down", "team")
    assert statuses(rig.json("up", "team"))[A] == "resumed"
    assert "Back again" in tell(rig, models, "And now?") and conversation(rig) == first
    assert not models.received(CUT_OFF)


def test_a_turn_that_was_cut_off_is_woken_once_each_time(rig, models, api):
    def down():
        assert rig.json("down", "team")["midTurn"] == [A]
        rig("up", "team")

    def reboot():
        rig.reboot()
        rig("start")

    def crash():
        processes.kill(rig.seats()[A]["pid"])

    tell(rig, models, "Remember marmalade")
    models.on("Take your time", {"gate": str(rig.folder / "never")})
    models.on(CUT_OFF, {"say": "Carrying on."})
    for count, end in enumerate((down, reboot, crash), 1):
        rig("send", A, f"Take your time, round {count}")
        models.wait_for(f"round {count}")
        rig.wait_for_state(A, "working")
        end()
        wait_for(lambda: len(models.received(CUT_OFF)) >= count)
        wait_until_at_rest(rig)
        shown = tell(rig, models, f"Question {count}")
        assert "marmalade" in shown and shown.count(CUT_OFF) == count


def test_a_conversation_in_another_folder_is_not_replaced(rig, models, api):
    tell(rig, models, "Remember marmalade")
    rig("down", "team")
    elsewhere = {"CLAUDE_CONFIG_DIR": rig.folder / "tmp", "CODEX_HOME": rig.folder / "tmp"}
    assert statuses(rig.json("up", "team", env=elsewhere, status=WAITING))[A] == "awaiting-decision"
    assert statuses(rig.json("launch", A))[A] == "resumed"
    assert "marmalade" in tell(rig, models, "Which was it?")


def test_a_sandboxed_handoff_completes_with_the_daemon_killed(rig, models, api):
    gate, daemon = rig.folder / "gate", rig.daemon_pid()
    models.on(r"(?P<row>qitem-\w+) from human", {"run": "rig queue claim <row>"},
              {"gate": str(gate), "run": f"touch {rig.home}/escaped; rig queue handoff <row> --to b"},
              {"say": "Handed over."})
    row = rig.json("queue", "create", "--destination", A, "--body", "Polish the brass")["qitemId"]
    models.wait_for("Polish the brass")
    processes.kill(daemon)
    gate.touch()

    # No command from here on, since any would start a daemon.
    rig.tmux.wait_for_text("dev-b@team", f"from {A} is for you")
    rig.tmux.wait_for_text(A, "Handed over.")
    assert not (rig.home / "escaped").exists()
    assert rig.json("queue", "show", row)["state"] == "handed-off"


def test_a_dropped_stream_is_carried_on(rig, models):
    rig("config", "set", "seat.carry_on_delay", "50ms")
    config = rig.home / ".codex/config.toml"
    config.write_text(config.read_text().replace("env_key", "stream_max_retries = 0\nenv_key"))
    rig("up", rig.team(*({"id": api, "runtime": runtime} for api, runtime in RUNTIMES.items())),
        env={"CLAUDE_CODE_MAX_RETRIES": 0})
    models.on("Go on a journey", {"status": 500}, api=CLAUDE)
    models.on("Go on a journey", {"drop": True}, api=CODEX)
    models.on("error ended your last turn", {"say": "Back on the road."})
    for api in RUNTIMES:
        rig("send", api, "Go on a journey")
    for api in RUNTIMES:
        rig.tmux.wait_for_text(f"dev-{api}@team", "Back on the road.")


def test_an_agent_that_a_person_quit_stays_stopped(rig, api):
    rig.tmux.type(A, "/quit")
    rig.tmux.wait_for_text(A, "/quit")
    wait_for(lambda: rig.tmux.press(A, "Enter") or not stored(rig, A)["wanted"])
    assert rig.seats()[A]["state"] == "exited"

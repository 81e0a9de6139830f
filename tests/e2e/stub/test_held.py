"""What keeps a message back, how that shows, and how it ends."""
import pytest

from harness import processes
from harness.listener import Listener
from harness.rig import REFUSED, WAITING
from harness.waiting import wait_for

# Each obstacle: how it comes, the state that it gives, and how a person clears it.
OBSTACLES = {
    "dialog": (lambda seat: seat.play({"dialog": "Go on?"}), "dialog", "Enter"),
    "unannounced dialog": (lambda seat: seat.play({"dialog": "Go on?", "announce": False}), "dialog", "Escape"),
    "draft": (lambda seat: seat.draft("half a line"), "draft", "Enter"),
    "unknown screen": (lambda seat: seat.play({"garble": True}), "unknown", "Space"),
}


@pytest.fixture
def seat(rig):
    return Listener(rig).up()


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_held_messages_show_outlive_the_daemon_and_go_out_together(rig, seat, obstacle):
    cause, state, key = OBSTACLES[obstacle]
    cause(seat)
    seat.wait_until(state)
    before = seat.screen()
    first, second = (seat.send(text, status=WAITING) for text in ("first.", "second."))
    assert first["outcome"] == "held" and "rig attach dev-a@team" in first["remedy"]
    assert "2 messages held" in rig("ps") and first["reason"] in rig("messages")

    processes.kill(rig.daemon_pid())
    wait_for(lambda: [held["reason"] for held in seat.held()] == [first["reason"]] * 2)
    assert [held["messageId"] for held in seat.held()] == [first["messageId"], second["messageId"]]
    assert seat.status()["heldMessages"] == 2 and seat.screen() == before and seat.dialog_input() == []

    seat.press(key)
    prompt = seat.wait_for("first.")
    assert prompt.startswith("[rig m-") and prompt.index("first.") < prompt.index("second.")
    assert seat.counts("first.", "second.") == [1, 1] and seat.held() == []
    assert len(seat.dialog_input()) == (obstacle != "draft")


def test_a_message_for_a_team_that_is_down_waits_for_it(rig, seat):
    rig("down", "team")
    assert "not running" in seat.send("for later", status=WAITING)["reason"]
    rig.reboot()
    assert len(seat.held()) == 1
    rig("up", "team")
    assert seat.counts("for later") == [1]


def test_a_first_task_waits_behind_a_dialog_at_start_up(rig):
    rig("up", rig.team({"id": "a", "script": {"start": [{"dialog": "Trust this folder?"}]}}), status=None)
    seat = Listener(rig)
    seat.wait_until("dialog")
    seat.send("the task", status=WAITING)
    seat.press("Enter")
    assert seat.counts("the task") == [1] and seat.dialog_input() == ["dialog got key Enter"]


def test_a_usage_limit_holds_messages(seat):
    seat.play({"limit": "No more today."})
    seat.wait_until("limited")
    assert "usage limit" in seat.send("more", status=WAITING)["reason"]


def test_pause_gives_a_person_the_pane_even_over_a_restart(rig, seat):
    rig("seat", "pause", "a")
    rig("daemon", "stop")
    assert "paused" in seat.send("later", status=WAITING)["reason"]
    assert not rig.json("explain", "a")["canType"] and seat.arrivals("later") == []
    rig("seat", "resume", "a")
    seat.wait_for("later")


def test_only_its_sender_or_a_person_withdraws_a_message(rig):
    seat = Listener(rig).up("b")
    rig("seat", "pause", "a")
    dropped, kept = (seat.send(text)["messageId"] for text in ("dropped.", "kept."))
    other = Listener(rig, member="b")
    other.play({"run": f"rig messages withdraw {kept}"})
    wait_for(lambda: "only human" in "".join(other.stub_entries("tool")))
    rig("messages", "withdraw", dropped)
    rig("seat", "resume", "a")
    assert seat.counts("dropped.", "kept.") == [0, 1]
    assert "delivered already" in rig.error("messages", "withdraw", kept)
    assert "no message" in rig.error("messages", "withdraw", "m-000000000000")


def test_the_person_hears_of_an_unknown_screen_until_it_passes(rig, seat):
    rig("config", "set", "delivery.unknown_after", "100ms")
    seat.play({"garble": True})
    seat.wait_until("unknown")
    seat.send("waiting", status=WAITING)
    assert "cannot read the screen of dev-a@team" in wait_for(seat.alerts)[0]
    seat.press("Space")
    seat.wait_for("waiting")
    wait_for(lambda: seat.alerts() == [])


@pytest.mark.parametrize("remain_on_exit", ["on", "off"])
@pytest.mark.parametrize("status", [0, 1])
def test_an_agent_that_has_exited_gets_no_typing(rig, remain_on_exit, status):
    rig.write(rig.home / ".tmux.conf", f"set -g remain-on-exit {remain_on_exit}")
    rig("config", "set", "seat.restart_delay", "1h")
    seat = Listener(rig).up()
    seat.play({"exit": status})
    seat.wait_until("exited")
    assert seat.status()["exitStatus"] == status
    assert f"status {status}" in seat.send("\ntouch marker\n", status=WAITING)["reason"]
    assert "touch marker" not in seat.screen()
    rig("launch", "a")
    assert seat.counts("touch marker") == [1] and not (rig.project / "marker").exists()


def test_a_shell_gets_no_typing(rig):
    rig("up", rig.team({"id": "a", "runtime": "terminal"}))
    assert "shell" in Listener(rig).send("touch marker", status=REFUSED)["reason"]
    assert rig.json("messages") == []

"""Delivery to the real Claude Code and Codex."""
import pytest

from harness.any_agent import *  # noqa: F401, F403
from harness.listener import Listener
from harness.rig import WAITING
from harness.waiting import wait_for


@pytest.fixture(params=["claude-code", "codex"])
def seat(request, rig, models):
    return Listener(rig, models, request.param)


def test_a_dialog_holds_messages_and_after_a_refusal_they_go_together(rig, seat):
    seat.up().play({"run": "touch approved", "escalate": True})
    seat.wait_until("dialog")
    for text in ("1", "y", "held-1.", "held-2."):
        assert "permission" in seat.send(text, status=WAITING)["reason"]
    seat.press("Escape")
    assert "held-2." in seat.wait_for("held-1.")
    assert seat.counts("held-1.", "held-2.") == [1, 1] and not (rig.project / "approved").exists()


def test_a_box_in_shell_mode_gets_no_typing(rig, seat):
    seat.up().type("!")
    seat.wait_until("draft")
    seat.send("\ntouch ran\n")
    seat.press("BSpace")
    assert seat.counts("touch ran") == [1] and not (rig.project / "ran").exists()


def test_claude_codes_door_is_not_used_again_while_it_is_busy_unseen(rig, models):
    # With a draft in the box and text streaming, nothing on the screen shows a turn, and a new daemon has
    # missed the hook that began it.
    seat = Listener(rig, models, "claude-code").up()
    seat.play({"say": "word\n" * 110, "drip": 0.1})
    rig.tmux.wait_for_text(seat.address, "● word")
    seat.draft("half a thought")
    rig("daemon", "stop")
    rig.start("rig", "send", "a", "only once.")
    wait_for(lambda: seat.held() or seat.arrivals("only once."))
    seat.send("and another.")
    seat.wait_for("and another.")
    seat.type("\x7f" * len("half a thought"))
    assert seat.counts("only once.", "and another.") == [1, 1]


def test_claude_codes_dim_suggestion_is_no_draft(rig, models):
    seat = Listener(rig, models, "claude-code").up(env={"CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION": "true"})
    rig.tmux.wait_for_text(seat.address, 'Try "')
    assert rig.json("explain", seat.address)["canType"]
    seat.send("over the suggestion.")
    assert "Another Claude session" not in seat.wait_for("over the suggestion.")

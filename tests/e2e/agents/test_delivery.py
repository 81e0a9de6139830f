"""Delivery to the real Claude Code and Codex."""
import pytest

from harness.any_agent import *  # noqa: F401, F403
from harness.listener import Listener
from harness.rig import WAITING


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

"""The dashboard on the real agents: their dialogs come first, and can be read and answered from it."""
import pytest

from harness.dashboard import Dashboard
from harness.seated import AGENTS, SEAT, Seated


@pytest.mark.parametrize("runtime", AGENTS)
def test_a_dialog_is_shown_in_colour_and_answered_by_attaching(rig, models, runtime):
    agent = Seated(rig, models, runtime, approval="ask")
    board = Dashboard(rig, size=(130, 40))
    board.shows("dev-a +idle")
    agent.begin({"run": "touch ~/needs-a-yes", "escalate": True})
    board.shows(r"Needs you *\n ◆ dev-a +dialog")
    board.shows("needs-a-yes")
    assert "\x1b[3" in board.screen("-e").split(SEAT, 1)[1].split("\n", 1)[1].rsplit("\n", 1)[0]

    board.press("Enter")
    board.lacks("? help")
    board.shows("needs-a-yes")
    board.press("Escape")
    rig.wait_for_state(SEAT, "idle")
    board.press("C-b", "d")
    board.shows("dev-a +idle")
    agent.begin({"say": "Reading.", "tokens": 84000})
    board.shows(r"dev-a +idle .*ctx +\d+%(.*\n)+.*context 84k of")

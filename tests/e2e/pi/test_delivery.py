"""Delivery to the real pi, with rig's extension."""
from random import Random

import pytest

from harness.any_agent import *  # noqa: F401, F403
from harness.listener import Listener
from harness.rig import WAITING
from harness.waiting import wait_for
from trials import Result
from trials.content import content
from trials.typist import typist

ASKS_FIRST = """export default (pi) => pi.on("tool_call", async (_, context) =>
  (await context.ui.confirm("Run it?", "It is risky.")) ? undefined : { block: true, reason: "Refused." });"""


@pytest.fixture
def seat(rig, models):
    return Listener(rig, models, "pi")


@pytest.mark.parametrize("trial, size, counted", [(typist, 6, "sends"), (content, 8, "messages")])
def test_trial(seat, trial, size, counted):
    result = Result()
    trial(seat, size, Random(1), result)
    assert result.faults == [] and result.counts[counted] == size


def test_another_extensions_dialog_holds_messages_and_ignores_the_submit_key(rig, seat):
    rig.write(rig.home / ".pi/agent/extensions/asks.js", ASKS_FIRST)
    seat.up().play({"run": "touch approved"})
    seat.wait_until("dialog")
    seat.send("patient.", status=WAITING)
    seat.press("F9", "Down")
    wait_for(lambda: "→ No" in seat.screen())
    seat.press("Enter")
    assert seat.counts("patient.", "Refused.") == [1, 1] and not (rig.project / "approved").exists()


def test_a_prompt_submitted_just_behind_a_doors_message_is_not_lost(rig, seat):
    seat.up().draft("my own prompt")
    # The extension runs its hooks by this link.
    rig.write(rig.rig_home / "bin/rig", f"""#!/bin/sh
        touch {rig.folder}/in-hook
        until [ -e {rig.folder}/gate ]; do sleep 0.01; done
        exec {rig.program} hook""", executable=True)
    rig.start("rig", "send", "a", "by the door.")
    wait_for((rig.folder / "in-hook").exists)
    seat.press("Enter")
    seat.wait_for("my own prompt")
    rig.write("gate", "")
    assert seat.counts("by the door.", "my own prompt") == [1, 1]

"""Each step of a delivery may fail, and the daemon or the agent may die at it."""
import os
import signal

import pytest

from harness import processes
from harness.listener import Listener
from harness.meddler import Meddler
from harness.mishaps import MISHAPS, survives
from harness.rig import WAITING
from harness.waiting import wait_for


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_message_arrives_once(rig, mishap):
    survives(Listener(rig), [mishap])


@pytest.mark.parametrize("step, got", [("paste", "dialog got paste"), ("submit", "dialog got key F9")])
def test_a_dialog_that_opens_unannounced_in_the_middle_is_not_answered(rig, step, got):
    meddler = Meddler(rig)
    seat = Listener(rig).up(launch_wrapper=meddler.wrapper)
    seat.play({"until": rig.folder / "gate", "dialog": "Go on?", "announce": False})
    meddler.at(step, before=f"touch {rig.folder}/gate; until tmux capture-pane -p | grep '1. Yes'; do :; done")
    assert seat.send("raced.")["outcome"] != "delivered"
    wait_for(seat.dialog_input)
    assert [text[:len(got)] for text in seat.dialog_input()] == [got] and seat.status()["state"] == "dialog"
    if step == "paste":
        assert "landed in a dialog" in wait_for(seat.alerts)[0]
    seat.press("Enter")
    assert seat.counts("raced.") == [1] and len(seat.dialog_input()) == 2


def test_a_dialog_that_is_announced_in_the_middle_waits_for_the_submit(rig):
    meddler = Meddler(rig)
    seat = Listener(rig).up(launch_wrapper=meddler.wrapper)
    seat.play({"until": rig.folder / "gate", "dialog": "Go on?"})
    meddler.at("paste", before=f"touch {rig.folder}/gate; until pgrep -f 'rig hoo[k]'; do :; done")
    seat.send("raced.")
    seat.wait_until("dialog")
    assert len(seat.arrivals("raced.")) == 1 and seat.dialog_input() == []


def test_keys_pressed_in_the_middle_come_after_the_submit(rig):
    meddler = Meddler(rig)
    seat = Listener(rig).up(launch_wrapper=meddler.wrapper)
    meddler.at("paste", before="tmux send-keys -l my-own-words")
    seat.send("raced.")
    assert "my-own-words" not in seat.wait_for("raced.")
    rig.tmux.wait_for_text(seat.address, "> my-own-words")


def test_a_frozen_agent_is_not_sent_the_message_twice(rig):
    # The keeper would wake its own child, as it must after a Ctrl-Z.
    seat = Listener(rig).up(launch_wrapper=["sh", "-c", '"$@"; exit', "sh"])
    (agent,) = processes.named("rig-stub")
    os.kill(agent, signal.SIGSTOP)
    assert "not reading its input" in seat.send("patient.", status=WAITING)["reason"]
    os.kill(agent, signal.SIGCONT)
    assert seat.counts("patient.") == [1]


def test_a_paste_that_shows_only_after_it_was_given_up_is_not_taken_for_a_draft(rig):
    meddler = Meddler(rig)
    seat = Listener(rig).up(launch_wrapper=meddler.wrapper)
    meddler.at("paste", before=f"until [ -e {rig.folder}/gate ]; do sleep 0.01; done")
    rig.start("rig", "send", "a", "late.")
    wait_for(meddler.has_struck)
    rig("seat", "pause", "a")  # Or it would be pasted again.
    wait_for(lambda: not seat.held()[0]["inFlight"])
    rig.write("gate", "")
    seat.wait_until("draft")
    rig("seat", "resume", "a")
    assert seat.counts("late.") == [1]


def test_a_message_that_a_person_has_added_to_is_left_to_them(rig):
    meddler = Meddler(rig)
    seat = Listener(rig).up(launch_wrapper=meddler.wrapper)
    meddler.at("submit", drop=True, before="tmux send-keys -l mine")
    seat.send("mixed.")
    wait_for(lambda: "may include this message" in seat.held()[0]["reason"])
    assert seat.arrivals("mixed.") == []
    seat.press("C-u")
    assert seat.counts("mixed.", "mine") == [1, 0]

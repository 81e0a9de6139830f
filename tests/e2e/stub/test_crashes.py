"""Agents that crash, are quit, or lose the network."""
import pytest

from harness import processes
from harness.stubs import CUT_OFF, Stub, alerts, stored
from harness.waiting import wait_for

A = "dev-a@team"
CARRY_ON = "error ended your last turn"


@pytest.fixture
def a(rig):
    rig("config", "set", "seat.restart_delay", "50ms")
    rig("config", "set", "seat.carry_on_delay", "50ms")
    rig("config", "set", "seat.restart_limit", 2)
    return Stub(rig, "a")


def count_of(rig, kind):
    return [event["kind"] for event in rig.json("events", "--limit", 1000)].count(kind)


def kill_and_await_return(rig, a):
    pid = a["pid"]
    processes.kill(pid)
    wait_for(lambda: a["pid"] not in (None, pid) and stored(rig, A)["presence"]["becameReady"])


def test_a_crashed_agent_is_resumed_in_its_pane_with_its_environment(rig, a):
    rig("up", rig.team("a"), env={"SECRET": "open-sesame"})
    a.tell("Remember marmalade")
    pane = a["paneId"]
    kill_and_await_return(rig, a)
    assert CUT_OFF not in a.all_prompts()

    a.keep_busy()
    processes.kill(rig.daemon_pid())
    kill_and_await_return(rig, a)
    prompts = a.all_prompts()
    assert "Remember marmalade" in prompts and prompts.count(CUT_OFF) == 1
    assert (a["paneId"], a.run("echo $SECRET")) == (pane, "open-sesame")


def test_an_agent_that_crashed_while_there_was_no_daemon_is_resumed(rig, a):
    rig("up", rig.team("a"))
    a.keep_busy()
    pid = a["pid"]
    rig("daemon", "stop")
    processes.kill(pid)
    rig("daemon", "start")
    assert a.all_prompts().count(CUT_OFF) == 1


def test_a_crashed_agent_waits_for_its_delay_but_not_for_a_person(rig, a):
    rig("config", "set", "seat.restart_delay", "1h")
    rig("up", rig.team("a", "b"))
    processes.kill(a["pid"])
    wait_for(lambda: count_of(rig, "seat.exited") == 1)
    Stub(rig, "b").tell("Time passes.")
    assert a["state"] == "exited"
    rig("launch", A)
    assert a["state"] == "idle" and count_of(rig, "seat.launched") == 3


def test_resuming_stops_at_the_cap_even_across_daemons(rig, a):
    rig("up", rig.team("a"))
    for _ in range(2):
        kill_and_await_return(rig, a)
    processes.kill(rig.daemon_pid())
    processes.kill(a["pid"])
    wait_for(lambda: alerts(rig) == [f"{A} is down"])
    assert (a["state"], a["exitStatus"]) == ("exited", 137)

    rig("launch", A)
    assert alerts(rig) == []
    kill_and_await_return(rig, a)


def test_a_crash_that_loses_the_conversation_goes_to_the_person(rig, a):
    rig("up", rig.team("a", "b"))
    a.tell("Remember marmalade")
    conversation = a["conversationId"]
    a.transcript().unlink()
    processes.kill(a["pid"])
    [row] = wait_for(lambda: rig.json("inbox"))
    assert conversation in row["body"]
    assert (a["state"], a["conversationId"]) == ("stopped", conversation)
    rig("remove", A)
    assert alerts(rig) == []


def test_an_agent_that_a_person_quit_stays_stopped(rig, a):
    rig("up", rig.team("a", "b"))
    rig.tmux.type(A, "/exit\r")
    wait_for(lambda: not stored(rig, A)["wanted"])
    processes.kill(rig.daemon_pid())
    assert (a["state"], a["exitStatus"]) == ("exited", 0)
    rig.reboot()
    rig("start")
    assert a["state"] == "stopped" and alerts(rig) == []
    assert count_of(rig, "seat.launched") == 3


def test_a_turn_that_the_network_ended_is_carried_on_once(rig, a):
    rig("up", rig.team("a"))
    a.play({"error": "Connection reset"})
    wait_for(lambda: CARRY_ON in a.prompts())
    wait_for(lambda: stored(rig, A)["cutTurns"] == 0)
    assert a.all_prompts().count(CARRY_ON) == 1


def test_carrying_on_stops_at_the_cap(rig, a):
    rig("up", rig.team({"id": "a", "script": {"rules": [{"when": CARRY_ON, "steps": [{"error": "Offline"}]}]}}))
    a.play({"error": "Offline"})
    wait_for(lambda: alerts(rig) == [f"{A} cannot reach its model"])
    assert a.all_prompts().count(CARRY_ON) == 2
    wait_for(lambda: alerts(rig) == [])


@pytest.mark.parametrize("command", [["send", A, "Carry on"], ["launch", A, "--fresh"]], ids=lambda c: c[0])
def test_a_person_who_steps_in_first_cancels_the_carry_on(rig, a, command):
    rig("config", "set", "seat.carry_on_delay", "1h")
    rig("up", rig.team("a"))
    a.play({"error": "Offline"})
    wait_for(lambda: stored(rig, A)["cutTurns"] == 1)
    assert a["heldMessages"] == 1
    rig(*command)
    wait_for(lambda: a["heldMessages"] == 0)
    assert CARRY_ON not in a.all_prompts()

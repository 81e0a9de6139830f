"""Changing a running team."""
import json
import os
import time

import pytest

from harness import processes
from harness.starter import statuses
from harness.stubs import Stub
from harness.waiting import wait_for

A, B, C = "dev-a@team", "dev-b@team", "dev-c@team"


@pytest.fixture
def team(rig):
    file = rig.team("a", "b")
    rig("up", file)
    return file


def pids(rig):
    return {address: seat["pid"] for address, seat in rig.seats().items()}


def changes(reply):
    return {node["canonicalSessionName"]: node["change"] for node in reply["nodes"]}


def owner(rig, row):
    return rig.json("queue", "show", row)["destinationSession"]


def test_up_applies_an_edit_and_leaves_running_seats_alone(rig, team):
    before = pids(rig)
    rig.team({"id": "a", "instructions": "You polish the brass."}, "c")
    expected = {A: "edited", B: "dropped", C: "added"}
    events = rig.json("events")
    assert changes(rig.json("up", team, "--plan")) == expected
    assert pids(rig) == before and rig.json("events") == events

    assert changes(rig.json("up", team)) == expected
    assert pids(rig).items() > before.items() and rig.seats()[C]["state"] == "idle"

    a = Stub(rig, "a")
    assert "brass" not in a.briefing()
    assert statuses(rig.json("launch", A, "--restart")) == {A: "resumed"}
    assert "brass" in a.briefing()


def test_up_by_name_says_that_the_file_has_changed(rig, team):
    assert rig.json("up", "team")["warnings"] == []
    rig.team("a", "b", "c")
    os.utime(team, (time.time() + 60,) * 2)
    assert f"rig up {team}" in rig("up", "team")
    assert C not in rig.seats()


def test_a_seat_that_left_the_file_stays_while_it_has_work(rig, team):
    row = Stub(rig, "b").give_row("The door knocker")
    rig("down", "team")
    rig.team("a")
    assert changes(rig.json("up", team))[B] == "dropped"
    rig("queue", "done", row)
    Stub(rig, "b").tell("That is all.")
    rig("down", "team")

    assert B in rig("up", team, "--plan") and B in rig("up", team)
    assert list(rig.seats()) == [A]
    assert rig.json("snapshot", "list")[0]["kind"] == "before a removal"


def test_a_broken_edit_changes_nothing(rig, team):
    before = pids(rig)
    rig.team("a", {"id": "c", "cwd": rig.folder / "nowhere"})
    assert "nowhere" in rig.error("up", team)
    assert pids(rig) == before


def test_a_grown_seat_outlasts_up_and_is_exported(rig, team):
    text = team.read_text()
    assert statuses(rig.json("grow", "team", "c", "--runtime", "stub")) == {C: "fresh-primed"}
    assert "already" in rig.error("grow", "team", "c", "--runtime", "stub")
    rig("down", "team")
    assert list(statuses(rig.json("up", team))) == [A, B, C]
    assert team.read_text() == text

    before = pids(rig)
    team.write_text(rig("export", "team"))
    assert set(changes(rig.json("up", team)).values()) == {"none"}
    assert pids(rig) == before
    rig.team("a", "b")
    assert changes(rig.json("up", team))[C] == "dropped"


@pytest.mark.parametrize("command", [["remove", "team", "c"], ["shrink", "team", "extra"]], ids=lambda c: c[0])
def test_open_rows_are_never_orphaned(rig, team, command):
    rig("grow", "team", "c", "--new-pod", "extra", "--runtime", "stub")
    pending, claimed = (rig.json("queue", "create", "--destination", "c", "--body", "x")["qitemId"]
                        for _ in range(2))
    rig("queue", "claim", claimed, "--as", "c")
    pid = pids(rig)["extra-c@team"]
    rig("seat", "stop", B)

    assert "--fallback" in rig.error(*command)
    for unfit in ("b", "c", "nobody"):
        assert unfit in rig.error(*command, "--fallback", unfit)
    assert processes.is_alive(pid)

    assert rig.json(*command, "--fallback", "a")["rowsMoved"] == 2
    assert not processes.is_alive(pid) and list(rig.seats()) == [A, B]
    prompts = Stub(rig, "a").all_prompts()
    for row in (pending, claimed):
        assert owner(rig, row) == A and prompts.count(f"Queue: {row}") == 1
    assert {line["owner"] for line in rig.json("ledger")} == {A}


def test_deleting_a_team_needs_an_heir_too(rig, team):
    row = Stub(rig, "a").give_row("The door knocker")
    rig("remove", B)
    assert "--delete" in rig.error("remove", A, "--fallback", "human")
    assert "--fallback" in rig.error("down", "team", "--delete")
    assert rig.seats()[A]["pid"]
    rig("down", "team", "--delete", "--fallback", "human")
    assert owner(rig, row) == "human" and rig.seats() == {}


def test_grow_is_finished_by_the_next_daemon(rig, team):
    # With tmux frozen, the seat is stored but cannot start.
    server = rig.tmux.pid()
    rig.run("sh", "-c", f"kill -STOP {server}")
    growing = rig.start(rig.program, "grow", "team", "c", "--runtime", "stub", "--json")
    wait_for(lambda: C in rig.seats())
    processes.kill(rig.daemon_pid())
    rig.run("sh", "-c", f"kill -CONT {server}")
    output, errors = growing.communicate()
    assert growing.returncode == 0, output + errors
    assert statuses(json.loads(output)) == {C: "fresh-primed"}

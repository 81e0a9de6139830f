"""Snapshots, the three restore policies, the five outcomes, and who is woken afterwards."""
import json

import pytest

from harness import processes
from harness.rig import REFUSED, WAITING
from harness.starter import statuses
from harness.stubs import CUT_OFF, Stub, stored
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"


@pytest.fixture
def a(rig):
    """One of two seats, with a conversation to lose."""
    rig("up", rig.team("a", "b"))
    seat = Stub(rig, "a")
    seat.tell("Remember marmalade")
    return seat


def stub_wrapper(rig, before):
    """A launch_wrapper that runs shell code first. $2 is the stub's setup file."""
    return [str(rig.write("wrapper", f'#!/bin/sh\n{before}\nexec "$@"\n', executable=True))]


def test_restore_brings_back_the_conversations_of_that_snapshot(rig, a):
    first = a["conversationId"]
    snapshot = rig.json("snapshot", "team")["snapshotId"]
    assert statuses(rig.json("launch", A, "--fresh")) == {A: "fresh-primed"}
    a.tell("Something else")
    second = a["conversationId"]
    assert "rig down team" in rig.error("restore", snapshot)

    rig("down", "team")
    assert statuses(rig.json("restore", snapshot))[A] == "resumed"
    assert a["conversationId"] == first != second

    listed = rig.json("snapshot", "list", "team")
    assert [line["kind"] for line in listed] == ["before a restore", "down", "before --fresh", "asked for"]
    rig("down", "team")
    rig("restore", listed[0]["snapshotId"])
    assert a["conversationId"] == second
    assert "rig snapshot list" in rig.error("restore", "snap-none")


def test_a_deleted_team_can_be_restored_but_not_over_a_namesake(rig, a):
    conversation = a["conversationId"]
    snapshot = rig.json("down", "team", "--delete")["snapshotId"]
    assert rig.seats() == {}
    other = rig.repository("other")
    rig("up", rig.team("c"), cwd=other)
    rig("down", "team")
    assert str(other) in rig.error("restore", snapshot)

    rig("down", "team", "--delete")
    rig("restore", snapshot)
    assert a["conversationId"] == conversation


def test_only_the_newest_snapshots_are_kept(rig, a):
    rig("config", "set", "snapshots.kept", 3)
    taken = [rig.json("snapshot")["snapshotId"] for _ in range(5)]
    assert [line["snapshotId"] for line in rig.json("snapshot", "list")] == taken[:1:-1]


def test_start_brings_back_just_what_was_running(rig, a):
    for name in ("second", "third"):
        rig("up", rig.team("c", name=name))
    rig("down", "third")
    assert rig.json("seat", "stop", B)["state"] == "stopped"
    rig.reboot()
    assert {seat["state"] for seat in rig.seats().values()} == {"stopped"}

    assert [list(statuses(team)) for team in rig.json("start")] == [["dev-c@second"], [A]]
    assert "Remember marmalade" in a.prompts()
    assert rig.json("seat", "status", B)["state"] == "stopped"

    pid = a["pid"]
    rig("launch", B)
    assert rig.json("seat", "status", B)["state"] == "idle"
    assert a["pid"] == pid


def test_after_a_reboot_missing_variables_are_named(rig):
    rig("up", rig.team("a"), env={"DEPLOY_TOKEN": "open-sesame"})
    rig.reboot()
    output = rig("start")
    assert "DEPLOY_TOKEN" in output and "open-sesame" not in output


@pytest.mark.parametrize("policy, status, gets_checkpoint", [
    ("resume_if_possible", "resumed", False),
    ("relaunch_fresh", "fresh-primed", False),
    ("checkpoint_only", "fresh-primed", True)])
def test_a_policy_decides_how_a_seat_comes_back(rig, policy, status, gets_checkpoint):
    rig("up", rig.team({"id": "a", "restore_policy": policy, "instructions": "You polish the brass."}))
    a = Stub(rig, "a")
    row = a.give_row("The door knocker")
    a.run(f"rig queue claim {row}; rig checkpoint 'An old note'; rig checkpoint 'Half is done'")
    a.wait_until_at_rest()
    before = a["conversationId"]
    rig.reboot()

    assert statuses(rig.json("up", "team", "--plan")) == statuses(rig.json("up", "team")) == {A: status}
    assert (a["conversationId"] == before) == (status == "resumed")
    assert "You polish the brass." in a.briefing()
    assert ("Half is done" in a.briefing()) == gets_checkpoint and "An old note" not in a.briefing()
    assert a.all_prompts().count(f"{row} (in-progress) The door knocker") == (status == "fresh-primed")


def test_a_missing_conversation_waits_for_a_decision(rig, a):
    conversation, file = a["conversationId"], a.transcript()
    rig("down", "team")
    moved = file.rename(rig.folder / "moved")

    for command in (["up", "team"], ["launch", "team"], ["up", "team"]):
        node = rig.json(*command, status=WAITING)["nodes"][0]
        assert node["status"] == "awaiting-decision" and conversation in node["error"]
        assert "--fresh" in node["remedy"]
    assert A not in rig.tmux.sessions() and B in rig.tmux.sessions()

    moved.rename(file)
    assert statuses(rig.json("launch", A)) == {A: "resumed"}
    rig("seat", "stop", A)
    file.unlink()
    assert statuses(rig.json("up", "team", "--fresh", "a"))[A] == "fresh-primed"
    assert a["conversationId"] != conversation


def test_another_config_folder_is_named_and_not_remembered(rig, a):
    rig("down", "team")
    node = rig.json("up", "team", env={"RIG_STUB_HOME": rig.folder / "new"}, status=WAITING)["nodes"][0]
    assert str(rig.folder / "new") in node["error"] and str(rig.rig_home) in node["error"]
    assert statuses(rig.json("launch", A)) == {A: "resumed"}


@pytest.mark.parametrize("misdeed, cause", [
    ("echo No such session; exit 1", "exited with status 1"),
    (r"""sed -i -E 's/("conversation": ?")[^"]*/\1abcdef00-0000-4000-8000-000000000000/' "$2" """,
     "opened another conversation")], ids=["exits", "opens-another"])
def test_resumed_is_checked(rig, misdeed, cause):
    rig("up", rig.team({"id": "a", "launch_wrapper": stub_wrapper(rig, "")}))
    a = Stub(rig, "a")
    a.tell("Remember marmalade")
    conversation = a["conversationId"]
    rig("down", "team")
    rig("send", A, "For the old conversation", status=WAITING)

    stub_wrapper(rig, misdeed)
    [node] = rig.json("up", "team", status=WAITING)["nodes"]
    assert node["status"] == "awaiting-decision" and cause in node["error"]
    assert (a["state"], a["conversationId"]) == ("stopped", conversation)
    assert not any("For the old" in file.read_text() for file in a.transcript().parent.iterdir())

    stub_wrapper(rig, "")
    assert statuses(rig.json("up", "team")) == {A: "resumed"}
    assert a.all_prompts().count("For the old conversation") == 1


def test_one_seats_trouble_does_not_keep_the_others_down(rig):
    (rig.folder / "gone").mkdir()
    rig("up", rig.team("a", {"id": "b", "cwd": rig.folder / "gone"},
                       {"id": "c", "launch_wrapper": stub_wrapper(rig, "")}))
    rig("down", "team")
    (rig.folder / "gone").rmdir()
    stub_wrapper(rig, "echo Sign in first; read -r _")
    rig("config", "set", "seat.launch_timeout", "3s")
    found = statuses(rig.json("up", "team", status=REFUSED))
    assert (found[B], found["dev-c@team"]) == ("failed", "attention_required")
    rig.tmux.press("dev-c@team", "Enter")
    for seat in (A, "dev-c@team"):
        rig.wait_for_state(seat, "idle")


def test_a_restart_that_cannot_begin_leaves_the_agent_running(rig, a):
    pid = a["pid"]
    a.transcript().unlink()
    assert statuses(rig.json("launch", A, "--restart", status=WAITING)) == {A: "awaiting-decision"}
    assert a["pid"] == pid
    assert "running already" in rig("up", "team")


@pytest.mark.parametrize("daemon_is_there", [True, False])
def test_clear_is_followed(rig, a, daemon_is_there):
    first = a["conversationId"]
    if not daemon_is_there:
        rig("daemon", "stop")
    rig.tmux.type(A, "/clear\rRemember quince\r")
    if daemon_is_there:
        wait_for(lambda: stored(rig, A)["conversation"]["id"] != first)
    else:
        wait_for(lambda: any(b"Stop" in file.read_bytes() for file in rig.rig_home.glob("seats/*/own/mail/0*")))
    rig.reboot()
    assert statuses(rig.json("up", "team"))[A] == "resumed"
    assert a["conversationId"] != first and "marmalade" not in a.prompts()


@pytest.mark.parametrize("start", ["sh {child}", "setsid -f sh {child} detached"], ids=["child", "detached"])
def test_a_child_agents_conversation_is_ignored(rig, a, start):
    conversation = a["conversationId"]
    payload = json.dumps({"hook_event_name": "SessionStart", "session_id": "childs-own", "source": "startup"})
    child = rig.write("child", f"""
        while [ "$1" ] && [ "$(cut -d' ' -f4 /proc/$$/stat)" != {rig.keeper_pid(A)} ]; do :; done
        echo '{payload}' | rig hook; touch {rig.folder}/reported""")
    a.run(start.format(child=child))
    wait_for((rig.folder / "reported").exists)
    assert a["conversationId"] == conversation
    a.wait_until_at_rest()
    rig.tmux.type(A, "/clear\r")
    wait_for(lambda: a["conversationId"] not in (conversation, "childs-own"))


@pytest.mark.parametrize("end", ["down", "reboot", "tmux", "keeper"])
def test_a_seat_that_was_cut_off_is_woken_once_and_an_idle_one_is_not(rig, a, end):
    b = Stub(rig, "b")
    row = b.give_row("The door knocker")
    b.keep_busy()
    if end == "down":
        assert rig.json("down", "team")["midTurn"] == [B]
    elif end == "reboot":
        rig.reboot()
    else:
        processes.kill(*([rig.tmux.pid()] if end == "tmux" else map(rig.keeper_pid, (A, B))))
        wait_for(lambda: a["state"] == b["state"] == "stopped")

    assert statuses(rig.json("up", "team")) == {A: "resumed", B: "resumed"}
    assert row in b.all_prompts().partition(CUT_OFF)[2]
    assert rig.json("down", "team")["midTurn"] == []
    rig("up", "team")
    assert (a.all_prompts().count(CUT_OFF), b.all_prompts().count(CUT_OFF)) == (0, 1)


@pytest.mark.parametrize("with_the_daemon", [False, True])
def test_up_right_after_tmux_died_does_not_count_a_dying_agent(rig, with_the_daemon):
    stubborn = rig.write("wrapper", """#!/bin/sh\ntrap '' TERM HUP\nexec "$@"\n""", executable=True)
    rig("up", rig.team({"id": "a", "launch_wrapper": [stubborn]}))
    a = Stub(rig, "a")
    pid = a["pid"]
    processes.kill(rig.tmux.pid(), *[rig.daemon_pid()] * with_the_daemon)
    assert statuses(rig.json("up", "team")) == {A: "resumed"}
    assert a["state"] == "idle" and not processes.is_alive(pid)


def test_a_seat_can_ask_for_its_own_team_to_go_down(rig, a):
    rig("send", A, 'STUB[{"run": "rig down team"}]', status=None)
    [row] = wait_for(lambda: rig.json("inbox"))
    rig("approve", row["qitemId"])
    wait_for(lambda: rig.tmux.sessions() == [])
    assert not stored(rig, B)["wanted"]
    assert rig.json("start") == []

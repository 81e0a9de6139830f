"""`rig up`, `rig do` and `rig down`."""
from harness import processes
from harness.rig import WAITING
from harness.starter import BUILDER, statuses
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"


def test_up_ends_with_where_the_seats_work_and_what_to_type(rig):
    rig.git("switch", "--quiet", "--create", "new-parser")
    rig.write(rig.project / "README.md", "Changed\n")
    said = rig("up", rig.team("a"))
    for part in (str(rig.project), "new-parser", "uncommitted", "rig do", "rig attach"):
        assert part in said
    assert rig.tmux.show(A, "pane_current_path") == str(rig.project)


def test_up_again_in_the_same_place_changes_nothing(rig):
    team = rig.team("a", "b")
    assert statuses(rig.json("up", team)) == {A: "fresh-primed", B: "fresh-primed"}
    before = [(rig.agent_pid(seat), rig.tmux.screen(seat)) for seat in (A, B)]
    rig("up", team)
    assert [(rig.agent_pid(seat), rig.tmux.screen(seat)) for seat in (A, B)] == before
    assert sorted(rig.seats()) == [A, B]


def test_racing_ups_make_one_team(rig):
    team = rig.team("a", "b")
    for client in [rig.start(rig.program, "up", team) for _ in range(4)]:
        said = client.communicate()
        assert client.returncode == 0, said
    assert len(processes.named("rig-stub")) == 2


def test_name_starts_a_second_team(rig):
    team = rig.team("a")
    rig("up", team)
    assert list(statuses(rig.json("up", team, "--name", "second"))) == ["dev-a@second"]
    assert {A, "dev-a@second"} <= set(rig.tmux.sessions())


def test_a_folder_with_an_awkward_name(rig):
    folder = rig.repository("it's a \"repo\" #{pid} $(touch oops); é")
    rig("up", rig.team("a"), cwd=folder)
    assert processes.folder(rig.agent_pid(A)) == folder


def test_do_gives_the_goal_to_the_root_of_delegates_to(rig):
    rig("up", rig.team("a", "b", edges=[{"kind": "delegates_to", "from": "dev.b", "to": "dev.a"}]))
    row = rig.json("do", "add a --flag")
    assert (row["sourceSession"], row["destinationSession"], row["body"]) == ("human", B, "add a --flag")
    rig.tmux.wait_for_text(B, row["qitemId"])
    assert row["qitemId"] in rig.json("capture", "b", "--lines", 50)["content"]


def test_down_ends_only_what_rig_started(rig):
    bystanders = ["dev-a@team2", "dev-b@team"]
    for session in bystanders:
        rig.tmux.open(session, "sleep", "infinity", folder=rig.project)
    rig("up", rig.team("a"))
    ours = [rig.keeper_pid(A), rig.agent_pid(A)]
    assert rig.json("down", "team")["snapshotId"]
    wait_for(lambda: not any(map(processes.is_alive, ours)))
    wait_for(lambda: sorted(rig.tmux.sessions()) == bystanders)


def test_a_session_of_the_persons_with_a_seats_name_is_left_alone(rig):
    pane = rig.tmux.open(A, "sleep", "infinity", folder=rig.project)
    rig("up", rig.team("a"))
    assert rig.json("send", A, "Hello")["outcome"] == "delivered"
    assert rig.tmux.screen(pane) == ""
    rig("down", "team")
    assert rig.tmux.show(A, "pane_id") == pane


def test_up_resumes_after_down_and_after_a_reboot(rig):
    team = rig.team("a")
    rig("up", team)
    rig("send", A, "Remember this")
    conversation = rig.seats()[A]["conversationId"]
    for stop in (lambda: rig("down", "team", "--snapshot"), rig.reboot, lambda: processes.kill(rig.tmux.pid())):
        stop()
        assert statuses(rig.json("up", team)) == {A: "resumed"}
        assert rig.seats()[A]["conversationId"] == conversation
        assert rig.json("send", A, "Welcome back")["outcome"] == "delivered"


def test_a_message_waits_until_the_person_has_answered_a_dialog(rig):
    team = rig.team({"id": "a", "script": {"start": [{"dialog": "Install the update?"}]}})
    rig("up", team, status=None)  # The stub draws its input box first, so this may return before the dialog.
    rig.wait_for_state(A, "dialog")
    sent = rig.json("send", A, "After the dialog", status=WAITING)
    assert sent["outcome"] == "held" and sent["reason"]
    assert "Install the update?" in rig.tmux.screen(A)

    rig.tmux.press(A, "Enter")
    rig.tmux.wait_for_text(A, "After the dialog")
    rig.wait_for_state(A, "idle")


def test_an_agent_that_exits_at_once_shows_its_status_and_last_output(rig):
    rig.write(rig.bin / "claude", "#!/bin/sh\necho 'libfoo.so: cannot open' >&2\nexit 42\n", executable=True)
    said = rig("up", "starter", status=None)
    assert "42" in said and "libfoo.so: cannot open" in said
    assert statuses(rig.json("up", "starter", status=1))[BUILDER] == "failed"
    assert rig.seats()[BUILDER]["state"] == "exited"
    rig("down", "starter")

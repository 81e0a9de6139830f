"""Queue commands as they are mistyped, repeated or aimed at a shell."""
from harness.seats import told
from harness.waiting import wait_for

A = "dev-a@team"


def row_for_a(rig, *members):
    rig("up", rig.team("a", "b", *members))
    rig("queue", "create", "--destination", A, "--body", "work", "--id", "row")


def test_an_owner_hears_when_its_blocked_row_is_closed(rig):
    row_for_a(rig)
    rig("queue", "block", "row", "--on", "human", "--as", A)
    rig("queue", "done", "row", "--note", "no need after all")
    told(rig, A, "no need after all")


def test_blocking_again_keeps_what_was_said(rig):
    row_for_a(rig)
    rig("queue", "block", "row", "--on", "human", "--note", "which?", "--wake-after", "1h")
    row = rig.json("queue", "block", "row", "--on", "human", "--summary", "a choice")
    assert row["blockedNote"] == "which?" and row["wakeAt"]
    assert rig.json("queue", "update", "row", "--state", "blocked", "--note", "still")["blockedOn"] == "human"
    assert rig.json("queue", "block", "row", "--on", "external:ci")["wakeAt"] is None


def test_a_wait_that_nothing_could_end_is_refused(rig):
    row_for_a(rig)
    assert "there is no row 'deadbeef'" in rig.error("queue", "block", "row", "--on", "deadbeef")
    assert "--destination dev-b@team" in rig.error("queue", "block", "row", "--on", "b")


def test_a_repeat_is_not_taken_for_a_change(rig):
    row_for_a(rig)
    rig("queue", "handoff", "row", "--to", "b", "--new-id", "next")
    rig("queue", "update", "row", "--reopen", "--note", "again")
    assert "earlier handoff" in rig.error("queue", "handoff", "row", "--to", "b", "--new-id", "next")
    rig("queue", "done", "row")
    assert "done already" in rig.error("queue", "update", "row", "--state", "done")


def test_a_shell_is_left_no_wake_that_could_never_go_out(rig):
    row_for_a(rig, {"id": "shell", "runtime": "terminal"})
    rig("queue", "fallback", "row", "--destination", "shell")
    wait_for(lambda: rig.json("messages") == [])


def test_a_filter_does_not_change_a_teams_counts(rig):
    row_for_a(rig)
    [team] = rig.json("ps", "--session", "b")
    assert (team["status"], team["nodeCount"]) == ("running", 2)
    rig("wait", A)
    assert rig.json("ps", "--active") == []
    assert "there is no team" in rig.error("events", "--rig", "nosuch")


def test_a_stopped_daemon_stays_stopped_though_it_is_followed(rig):
    row_for_a(rig)
    follower = rig.start(rig.program, "events", "--follow")
    follower.stdout.readline()
    rig("wait", A)
    rig("daemon", "stop")
    # A keeper that meant to start it would have done so long before it has relayed this.
    rig.tmux.type(A, "still here")
    rig.tmux.wait_for_text(A, "still here")
    assert rig.json("daemon", "status", status=1)["pid"] is None and follower.poll() is None

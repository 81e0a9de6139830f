"""The queue through the real client, daemon and panes."""
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.rig import WRONG_USAGE
from harness.waiting import wait_for

LEAD, BUILD = "dev-lead@team", "dev-build@team"
EDGES = [{"kind": "delegates_to", "from": "dev.lead", "to": "dev.build"}]


def scripted(member, *commands):
    """A member that runs the commands for each new row."""
    script = {"rules": [{"when": "is for you", "steps": [{"run": command} for command in commands]}]}
    return {"id": member, "script": script}


@pytest.fixture
def team(rig):
    rig("up", rig.team("build", "lead", edges=EDGES))
    return rig


def give(rig, seat, *more):
    return rig.json("queue", "create", "--destination", seat, "--body", "the brief", *more)["qitemId"]


def claimed(rig, seat):
    row = give(rig, seat)
    rig("queue", "claim", row, "--as", seat)
    return row


def show(rig, row):
    return rig.json("queue", "show", row)


def findings(rig):
    return [row for row in rig.json("queue", "list") if "stuck-sweep-finding" in row["tags"]]


def test_a_goal_travels_through_the_team_and_back_to_the_person(rig):
    lead = scripted("lead", "rig queue claim $STUB_ROW",
                    "rig queue handoff $STUB_ROW --to build --note 'start at 4f2a'")
    build = scripted("build", "rig queue claim $STUB_ROW",
                     "rig queue handoff $STUB_ROW --to human --note 'built'")
    rig("up", rig.team(build, lead, edges=EDGES))

    goal = rig.json("do", "add a --dry-run flag")
    assert (goal["destinationSession"], goal["state"]) == (LEAD, "pending")
    assert goal["wake"]["outcome"] == "delivered"
    [result] = wait_for(lambda: rig.json("inbox"))
    assert (result["sourceSession"], result["handoffNote"], result["body"]) == (BUILD, "built", goal["body"])
    chain = rig.json("queue", "trace", goal["qitemId"])
    assert [row["destinationSession"] for row in chain] == [LEAD, BUILD, "human"]
    assert "start at 4f2a" in rig("queue", "trace", result["qitemId"])


def test_a_seat_cannot_change_other_rows_or_the_settings(rig):
    out = rig.folder / "out"
    meddler = scripted("build", f"(rig queue cancel theirs; rig config set sweep.interval 1s) >{out}.part 2>&1;"
                                f" mv {out}.part {out}")
    rig("up", rig.team("lead", meddler))
    give(rig, "lead", "--id", "theirs")
    give(rig, "build")
    wait_for(out.exists)
    assert "only its owner" in out.read_text() and "approval" in out.read_text()
    assert show(rig, "theirs")["state"] == "pending"


def test_a_wake_for_a_stopped_seat_is_held_and_goes_out_later(team):
    team("down", "team")
    row = team.json("do", "a goal")
    assert row["wake"]["outcome"] == "held"
    assert [each["qitemId"] for each in team.json("queue", "undelivered")] == [row["qitemId"]]
    assert team.json("queue", "sweep") == []
    team("up", "team")
    wait_for(lambda: show(team, row["qitemId"])["lastNudgeResult"] == "verified")
    assert findings(team) == []


def test_parallel_retries_make_one_row_and_parallel_handoffs_one_successor(team):
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: give(team, "lead", "--id", "once"), range(8))) == {"once"}
        handoffs = pool.map(lambda _: team.run("rig", "queue", "handoff", "once", "--to", "build", status=None),
                            range(8))
        assert sorted(result.returncode for result in handoffs) == [0] + [1] * 7
    assert [row["state"] for row in team.json("queue", "list", "-a")] == ["pending", "handed-off"]


def test_a_body_at_the_limit_comes_back_whole(team):
    body = "é\"\n" * (1 << 18)
    row = team.json("queue", "create", "--destination", "build", "--body", "-", input=body)
    assert show(team, row["qitemId"])["body"] == body
    assert team.json("queue", "list")[0]["bodyTruncated"]
    assert "1 MiB" in team.error("queue", "create", "--destination", "build", "--body", "-", input=body + "x")


def test_a_reminder_fires_between_sweeps_and_survives_the_daemon(team):
    def reminders(row):
        return [step for step in team.json("queue", "transitions", row) if step["verb"] == "remind"]

    first, second = claimed(team, "build"), claimed(team, "build")
    team("queue", "block", first, "--on", "external:ci", "--wake-after", "100ms", "--as", "build")
    wait_for(lambda: reminders(first))
    team("queue", "block", second, "--on", "external:ci", "--wake-after", "1s", "--as", "build")
    os.kill(team.daemon_pid(), signal.SIGKILL)
    wait_for(lambda: reminders(second) and show(team, second)["lastNudgeResult"] == "verified")
    assert len(reminders(first)) == len(reminders(second)) == 1


def test_the_sweep_follows_its_settings_at_once(team):
    row = claimed(team, "build")
    team("config", "set", "sweep.stalled_after", "100ms")
    team("config", "set", "sweep.interval", "50ms")
    [finding] = wait_for(lambda: findings(team))
    assert finding["destinationSession"] == LEAD
    assert f"stuck-sweep:stalled-after-claim:{row}" in finding["tags"]
    team("config", "set", "sweep.escalate_after", "100ms")
    wait_for(lambda: team.json("inbox"))
    team("queue", "done", row, "--as", "build")
    assert team.json("queue", "list") == []


def test_a_seat_that_exits_with_work_is_noticed_with_no_sweep_due(team):
    team("config", "set", "seat.restart_limit", "0")
    row = claimed(team, "build")
    os.kill(team.agent_pid(BUILD), signal.SIGKILL)
    [finding] = wait_for(lambda: findings(team))
    assert finding["destinationSession"] == LEAD and f"recovery-for:{row}" in finding["tags"]


def test_settings_are_checked_and_kept(rig):
    assert "90s" in rig.error("config", "set", "sweep.interval", "soon", status=WRONG_USAGE)
    rig("config", "set", "sweep.interval", "90s")
    rig("daemon", "stop")
    assert rig("config", "get", "sweep.interval") == "90s\n"
    assert rig.json("config", "reset", "sweep.interval")["value"] == "5m"


def test_events_can_be_read_and_followed(team):
    first = give(team, "human")
    assert first in [event["subject"] for event in team.json("events", "--since", "1h")]
    assert team.json("events", "--since", "2999-01-01") == []
    follower = team.start("rig", "events", "--follow", "--json")
    subjects = (json.loads(line)["subject"] for line in follower.stdout)
    assert first in subjects
    assert give(team, "human") in subjects

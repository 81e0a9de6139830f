"""Decisions, tokens, limits, pauses and budgets."""
import json
from datetime import datetime, timedelta, timezone

from harness import processes
from harness.rig import REFUSED, WAITING, WRONG_USAGE
from harness.seats import run_as
from harness.stubs import Stub, alerts, stored
from harness.waiting import wait_for

CARRY_ON = "A usage limit ended your last turn"


def totals(rig, kind, *options):
    return {line["name"]: line["tokens"]["total"] for line in rig.json("usage", *options)[kind]}


def test_decisions_come_from_the_command_and_from_the_persons_answers(rig):
    rig("up", rig.team("a"))
    rig("up", rig.team("a", name="other"))
    a = Stub(rig, "a")
    run_as(rig, a.address, "rig decide 'Use SQLite.'")
    assert "not your team" in run_as(rig, a.address, "rig decide --rig other No.", status=REFUSED).stderr
    assert "empty" in rig.error("decide", "--rig", "team", " ", status=WRONG_USAGE)
    row, quiet = a.give_row("Pick a port"), a.give_row("Something else")
    rig("queue", "block", row, "--as", a.address, "--on", "human", "--note", "Which port?")
    rig("queue", "resolve", row, "--decision", "8080.")
    rig("queue", "done", quiet, "--note", "This answers no question.")
    first, second = rig.json("decide", "--rig", "team")
    assert (first["actor"], first["text"], first["repository"]) == (a.address, "Use SQLite.", str(rig.project))
    assert (second["actor"], second["qitemId"]) == ("human", row)
    assert "8080." in second["text"] and "Which port?" in second["text"]
    assert rig.json("decide", "--rig", "other") == []


def test_tokens_are_counted_once_over_a_crash_and_outlive_their_seat(rig):
    rig("up", rig.team("a", "b"))
    a, b = Stub(rig, "a"), Stub(rig, "b")
    a.play({"tokens": 1000}, {"tokens": 2000})
    wait_for(lambda: a["contextTokens"] == 2000)
    processes.kill(rig.daemon_pid())
    wait_for(lambda: a["contextTokens"] == 2000)
    a.play({"tokens": 4000})
    b.play({"tokens": 500, "run": "touch counted", "until": rig.folder / "never"})
    wait_for((rig.project / "counted").exists)
    rig("remove", "team", "b")
    wait_for(lambda: a["contextTokens"] == 4000)
    assert totals(rig, "seats", "--since", "1h") == {a.address: 7000, b.address: 500}
    assert totals(rig, "models") == {"stub": 7500}
    assert "7.5k" in rig("usage")


def test_only_what_a_long_transcript_gains_is_read(rig):
    rig("up", rig.team("a"))
    a = Stub(rig, "a")
    a.send("Hello.")
    with a.transcript().open("a") as file:
        file.write((json.dumps({"speaker": "tool", "text": "x" * 100_000}) + "\n") * 200)

    def bytes_read():
        return int(processes.read(rig.daemon_pid(), "io").split()[1])

    for tokens in (1000, 2000):
        before = bytes_read()
        rig("send", a.address, "STUB" + json.dumps([{"tokens": tokens}]))
        wait_for(lambda: a["contextTokens"] == tokens)
    assert bytes_read() - before < a.transcript().stat().st_size / 4


def test_a_limited_seat_shows_its_reset_and_carries_on_by_itself(rig):
    rig("up", rig.team("soon", "late"))
    soon, late = Stub(rig, "soon"), Stub(rig, "late")
    row = late.give_row("Write the parser")
    rig("queue", "claim", row, "--as", "late")
    soon.play({"limit": "You have hit your limit. Try again in 1 second."})
    late.play({"limit": "You have hit your limit. Try again in 3 hours."})
    resets = wait_for(lambda: late["limitResetsAt"])
    left = datetime.fromisoformat(resets.replace("Z", "+00:00")) - datetime.now(timezone.utc)
    assert timedelta(hours=2, minutes=50) < left <= timedelta(hours=3, minutes=1)
    held = rig.json("send", "late", "Meanwhile.", status=WAITING)
    assert "usage limit" in held["reason"] and "usage limit until" in rig("ps")
    rig("config", "set", "sweep.stalled_after", "10ms")
    assert rig.json("queue", "sweep") == []
    rig("config", "set", "sweep.stalled_after", "1h")
    wait_for(lambda: CARRY_ON in soon.prompts())

    processes.kill(rig.daemon_pid())
    wait_for(lambda: late["limitResetsAt"] == resets)
    assert "Meanwhile." not in late.prompts()
    rig("seat", "resume", "late")
    wait_for(lambda: "Meanwhile." in late.prompts())
    assert late.all_prompts().count(CARRY_ON) == 1 and late["limitResetsAt"] is None


def test_a_paused_team_holds_all_wakes_even_over_a_restart(rig):
    file = rig.team("a")
    rig("up", file)
    a = Stub(rig, "a")
    rig("pause", "team")
    assert rig.json("send", "a", "Later.", status=WAITING)["reason"] == "the team is paused"
    row = json.loads(rig("queue", "create", "--destination", "a", "--body", "Work", "--json", status=None))
    rig("down")
    processes.kill(rig.daemon_pid())
    rig("up", file)
    rig("config", "set", "sweep.stalled_after", "10ms")
    wait_for(lambda: a["stateSeconds"] >= 1)
    assert rig.json("queue", "sweep") == []
    assert a["rigPaused"] and a["heldMessages"] == 2 and rig.json("ps")[0]["paused"]
    rig("resume")
    wait_for(lambda: "Later." in a.prompts() and row["qitemId"] in a.prompts())


def test_a_budget_pauses_the_team_stops_its_turns_and_tells_the_person(rig):
    rig("up", rig.team("a", "b", budget="10k"))
    a, b = Stub(rig, "a"), Stub(rig, "b")
    b.play({"tokens": 6000})
    wait_for(lambda: b["contextTokens"] and not stored(rig, b.address)["midTurn"])
    assert not b["rigPaused"]
    a.play({"until": rig.folder / "go"}, {"tokens": 5000, "until": rig.folder / "never"})
    rig.wait_for_state(a.address, "working")
    rig.write("go", "")
    wait_for(lambda: "used up its token budget" in a.prompts())
    assert alerts(rig) == ["team is paused: it has used 11k tokens, and its budget is 10k"]
    assert b["rigPaused"] and "has been resumed" not in a.prompts()
    rig("resume")
    wait_for(lambda: "has been resumed" in a.prompts())
    assert alerts(rig) == []
    assert rig.json("usage")["budgets"] == [{"rigName": "team", "budget": 10_000, "spent": 0}]
    assert "budget" not in b.all_prompts()


def test_a_budget_that_runs_out_during_a_pause_is_told(rig):
    rig("up", rig.team("a", budget="10k"))
    a, go = Stub(rig, "a"), rig.folder / "go"
    a.play({"until": go}, {"tokens": 90_000})
    rig("pause", "team")
    go.touch()
    wait_for(lambda: any("its budget is 10k" in alert for alert in alerts(rig)))

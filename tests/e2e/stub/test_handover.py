"""A new conversation takes over a seat."""
import json

import pytest

from harness import processes
from harness.handovers import ASK, BRIEFING, Heir, team_of
from harness.rig import REFUSED, WAITING
from harness.seats import run_as, told
from harness.stubs import alerts, stored
from harness.tasks import Task, start
from harness.waiting import wait_for


def test_a_filling_context_is_handed_over_in_the_same_pane_with_all_that_matters(rig):
    a, b = team_of(rig, Heir(rig, "a"), Heir(rig, "b", compaction_strategy="default-compaction"))
    rig("decide", "Times are UTC.")
    own = a.give_row("Write the parser")
    given = rig.json("queue", "create", "--as", "a", "--destination", "b", "--body", "Test it")["qitemId"]
    asked = rig.json("queue", "create", "--as", "a", "--destination", "human", "--body", "Tabs?")["qitemId"]
    rig("queue", "done", asked, "--note", "Spaces.")
    a.send("Remember marmalade.")
    before = rig.seats()[a.address]
    b.play({"tokens": 170_000})
    a.play({"say": "Nearly full.", "tokens": 145_000})

    briefing = a.briefed()
    for part in ("The note of a.", "Times are UTC.", "Spaces.", "Tabs?", own, given, b.address,
                 "> Remember marmalade.", "> Nearly full."):
        assert part in briefing
    assert ASK not in briefing and "middle of its work" not in briefing
    assert a["paneId"] == before["paneId"] and a["conversationId"] != before["conversationId"]
    assert len(a.agents()) == 1 and a["contextTokens"] is None
    assert (b["contextTokens"], b["contextPercent"], b["handover"], b["handoverCount"]) == (170_000, 85, "", 0)
    assert "170k 85%" in rig("ps")

    # One that starts out large must grow before it goes in its turn.
    a.play({"tokens": 141_000})
    wait_for(lambda: a["contextTokens"] == 141_000)
    a.wait_until_at_rest()
    assert (a["handover"], a["handoverCount"]) == ("", 1)
    a.play({"tokens": 180_000})
    briefing = a.briefed(2)
    assert briefing.count(BRIEFING) == 1 and "An older note" in briefing and "Times are UTC." in briefing


def test_it_waits_for_a_draft_a_dialog_and_a_turn_but_a_long_turn_is_asked_to_wrap_up(rig):
    draft, dialog, turn = team_of(rig, *(Heir(rig, name) for name in ("draft", "dialog", "turn")),
                                  handover_at="50%")
    draft.send("Hello.")
    rig.tmux.type(draft.address, "half")
    rig.wait_for_state(draft.address, "draft")
    command = draft.begin_handover()
    dialog.play({"tokens": 101_000, "dialog": "May I?"})
    turn.play({"tokens": 101_000, "until": turn.folder / "more"},
              {"tokens": 120_000, "until": turn.folder / "end"})
    for seat, cause in ((draft, "draft"), (dialog, "dialog"), (turn, "turn is still running")):
        wait_for(lambda: cause in seat["handover"])
    turn.send("Messages still get in.")
    assert "draft" in command.communicate()[0] and command.returncode == WAITING
    assert not any(ASK in seat.prompts() for seat in (draft, dialog, turn))
    assert "half" in rig.tmux.screen(draft.address)

    rig.tmux.press(draft.address, "C-u")
    rig.tmux.press(dialog.address, "Enter")
    turn.set("more")
    wait_for(lambda: ASK in turn.prompts())
    assert rig.json("send", turn.address, "For the next.", status=WAITING)["outcome"] == "held"
    turn.set("end")
    assert "middle of its work" in turn.briefed()
    draft.briefed()
    dialog.briefed()
    wait_for(lambda: "For the next." in turn.prompts())
    assert turn.prompts().index(BRIEFING) < turn.prompts().index("For the next.")


def test_a_person_can_try_one_call_it_off_or_do_without_the_note(rig):
    [a] = team_of(rig, Heir(rig, "a"))
    a.send("Hello.")
    assert rig.json("seat", "handover", "a", "--dry-run")["outcome"] == "possible" and not a["handover"]
    a.unset("note")
    command = a.begin_handover()
    wait_for(lambda: ASK in a.prompts())
    rig("seat", "handover", "a", "--cancel")
    assert "it was cancelled" in command.communicate()[1]
    a.set("note")
    a.tell("Still there?")
    rig("seat", "handover", "a", "--source", "rebuild")
    assert "> Still there?" in a.briefed() and sum(line.startswith(ASK) for line in a.heard()) == 1


def test_a_seat_asks_for_its_own_but_cannot_loop_or_change_agents(rig):
    a, b = team_of(rig, Heir(rig, "a"), Heir(rig, "b"))
    for words in ("b", "--runtime pi", "--model other"):
        assert "only for its own" in run_as(rig, a.address, f"rig seat handover {words}", status=REFUSED).stderr
    run_as(rig, a.address, "rig seat handover --note 'In my own words.'")
    assert "In my own words." in a.briefed() and not any(ASK in line for line in a.heard())
    assert "only just taken over" in run_as(rig, a.address, "rig seat handover", status=REFUSED).stderr


def test_a_dead_or_full_agent_is_succeeded_from_the_record(rig):
    dead, full = team_of(rig, Heir(rig, "dead"), Heir(rig, "full"))
    row = dead.give_row("Write the parser")
    dead.send("Remember quince.")
    full.play({"say": "So far."}, {"limit": "The context is full."})
    rig("seat", "stop", "dead")
    assert rig.json("seat", "handover", "dead")["outcome"] == "done"
    assert row in dead.briefed() and "> Remember quince." in dead.prompts()
    assert "> So far." in full.briefed() and "middle of its work" in full.prompts()

    full.play({"limit": "The context is full."})
    wait_for(lambda: f"{full.address} could not hand over" in alerts(rig))
    assert full["handoverCount"] == 1


def test_a_message_that_no_model_read_goes_to_the_successor_whole(rig):
    [a] = team_of(rig, Heir(rig, "a"))
    a.send("Answered.")
    a.play({"say": "So far."}, {"limit": "No more today."})
    a.rig.wait_for_state(a.address, "limited")
    unread = rig.json("send", a.address, 'Drop QUINCE. STUB[{"limit": "No more today."}]', status=WAITING)
    wait_for(lambda: stored(rig, a.address)["limit"])
    rig("seat", "resume", a.address)
    wait_for(lambda: unread["messageId"] in a.prompts() and stored(rig, a.address)["limit"])
    rig("seat", "handover", a.address, status=None)
    a.briefed()
    wait_for(lambda: "\nDrop QUINCE." in a.prompts())
    assert a.prompts().count("QUINCE") == 1 and "\nAnswered." not in a.prompts()


def test_a_full_seat_that_does_not_hand_over_waits_in_the_inbox(rig):
    [a] = team_of(rig, Heir(rig, "a", compaction_strategy="default-compaction"))
    rig("config", "set", "seat.limit_retry", "1s")
    a.play({"limit": "The context is full."})
    wait_for(lambda: any(alert.startswith(f"{a.address} needs you") for alert in alerts(rig)))
    rig("send", a.address, "More.", status=WAITING)


def test_the_old_conversation_stays_if_its_successor_does_not_start(rig):
    a, auto = team_of(rig, Heir(rig, "a"), Heir(rig, "auto"))
    a.send("Hello.")
    before = rig.seats()
    auto.set("fail")
    auto.play({"tokens": 145_000})
    assert "not installed" in rig.error("seat", "handover", "a", "--runtime", "codex")
    assert "no conversation" in rig.error("seat", "handover", "a", "--runtime", "terminal")
    assert a["pid"] == before[a.address]["pid"]
    a.set("fail")
    assert "exited with status 3" in rig.error("seat", "handover", "a")
    wait_for(lambda: f"{auto.address} could not hand over" in alerts(rig))
    for seat in (a, auto):
        seat.tell("Still there?")
        now = rig.seats()[seat.address]
        assert all(now[key] == before[seat.address][key] for key in ("conversationId", "paneId"))
        assert (now["handover"], now["handoverCount"], len(seat.agents())) == ("", 0, 1)


def test_after_a_compaction_or_a_clear_a_seat_is_told_where_things_stand(rig):
    a, b = team_of(rig, Heir(rig, "a"), Heir(rig, "b"))
    rig("decide", "Times are UTC.")
    for seat, step, other in ((a, "compact", b), (b, "clear", a)):
        row = seat.give_row("Write the parser")
        seat.send("Hello.")
        rig("send", seat.address, "STUB" + json.dumps([{step: True}]))
        wait_for(lambda: "compacted or cleared" in seat.prompts())
        reminder = seat.prompts().partition("compacted or cleared")[2]
        assert all(part in reminder for part in (seat.address, other.address, row, "Times are UTC."))


def test_a_workers_successor_has_its_brief_progress_and_diff_and_its_tokens_outlive_it(rig):
    start(rig, handover_at="50k")
    task = Task.given(rig, "Add a greeting in Welsh")
    task.write("hello.txt", "shwmae\n")
    rig("queue", "update", task.id, "--as", task.worker, "--note", "Half of it is written.")
    rig("send", task.worker, "STUB" + json.dumps([{"tokens": 51_000}]), status=None)
    briefing = told(rig, task.worker, BRIEFING).partition("## Your task")[2].partition("## The last")[0]
    assert all(part in briefing for part in ("Add a greeting in Welsh", "Half of it is written.", "+shwmae"))
    task.approved().reaches("ready-to-land")
    rig("land", task.id)
    wait_for(lambda: task.worker not in rig.seats())
    [used] = rig.json("usage")["tasks"]
    assert (used["name"], used["tokens"]["total"]) == (task.id, 51_000)


def stop_at_each_step(rig):
    """One seat for each step of a handover, held there."""
    steps = ("due", "asked", "noted", "starting", "briefing", "undoing", "ending")
    seats = {step: Heir(rig, step) for step in steps}
    due, asked, noted, starting, briefing, undoing, ending = seats.values()
    ending.set("stubborn")
    team_of(rig, *seats.values())
    for seat in seats.values():
        seat.send("Message 1.")
    asked.unset("note")
    noted.unset("note")
    undoing.set("fail")
    for seat in (starting, briefing, undoing):
        seat.set("hold")
    due.play({"tokens": 145_000, "until": due.folder / "end"})
    for seat in (asked, noted, starting, briefing, undoing):
        seat.play({"tokens": 145_000})

    wait_for(lambda: ASK in noted.prompts() and not noted["heldMessages"])
    rig.tmux.type(noted.address, "half")
    rig.tmux.wait_for_text(noted.address, "> half")
    noted.set("note")
    for seat in (starting, briefing, undoing):
        wait_for((seat.folder / "held").exists)
    rig("seat", "pause", briefing.address)
    briefing.unset("hold")
    wait_for(lambda: briefing["handoverCount"] == 1)
    for seat, stage in ((due, "due"), (asked, "asked"), (noted, "noted"), (starting, "switching"),
                        (undoing, "none")):
        seat.wait_for_stage(stage)
    for seat in seats.values():
        rig("send", seat.address, "Message 2.", status=None)
    ending.play({"tokens": 145_000})
    wait_for(lambda: ending.record()["handover"]["stage"] == "switching" or ending["handoverCount"])
    return seats


@pytest.mark.parametrize("victim", ["daemon", "agent", "machine"])
def test_a_kill_at_each_step_leaves_one_live_conversation_and_each_message_once(rig, victim):
    seats = stop_at_each_step(rig)
    if victim == "daemon":
        processes.kill(rig.daemon_pid())
    elif victim == "agent":
        processes.kill(*(pid for keeper in processes.named("rig-keeper") for pid in processes.children(keeper)
                         if "dev-undoing@team" not in processes.arguments(keeper)))
    else:
        rig.reboot()
    for seat in seats.values():
        seat.unset("hold")
        seat.set("note")
        seat.set("end")
    if victim == "machine":
        rig("start")
    rig("seat", "resume", "briefing")
    rig.tmux.press(seats["noted"].address, "C-u")

    for step, seat in seats.items():
        # Killing a successor as it starts is the same as its failing to start.
        stays = step == "undoing" or (step, victim) == ("starting", "agent")
        wait_for(lambda: seat["handoverCount"] or seat.record()["handovers"]["failed"])
        seat.send("Message 3.")
        heard = seat.heard()
        messages = [line for line in heard if line.startswith("Message")]
        assert messages == ["Message 1.", "Message 2.", "Message 3."], step
        assert sum(line.startswith(BRIEFING) for line in heard) == seat["handoverCount"], step
        assert step == "ending" or seat["handoverCount"] == (0 if stays else 1), step
        assert seat.agents() == [seat["pid"]], step

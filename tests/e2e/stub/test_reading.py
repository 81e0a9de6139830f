"""`rig explain`, `rig transcript`, and the states that they rest on."""
import json
import re

import pytest

from harness.listener import Listener
from harness.rig import WRONG_USAGE
from harness.waiting import PATIENCE, wait_for


@pytest.fixture
def seat(rig):
    return Listener(rig).up()


def test_explain_gives_state_evidence_and_remedy_and_a_saved_screen_reads_the_same(rig, seat):
    seat.play({"dialog": "Go on?"})
    seat.wait_until("dialog")
    live = rig.json("explain", "a", "--save", "screen.json")
    assert (live["state"], live["canType"]) == ("dialog", False) and "rig attach dev-a@team" in live["remedy"]
    assert [line.partition(":")[0] for line in live["evidence"]] == ["process", "hooks", "screen"]
    assert "Go on?" in json.loads((rig.project / "screen.json").read_text())["screen"]
    rig("down", "team")
    saved = rig.json("explain", "--file", "screen.json")
    assert (saved["state"], saved["reason"]) == ("dialog", live["reason"])
    assert "no screen to save" in rig.error("explain", "a", "--save", "screen.json")


def test_explain_names_what_is_wrong_with_its_input(rig):
    assert "not a saved screen" in rig.error("explain", "--file", "README.md")
    assert "missing.json" in rig.error("explain", "--file", "missing.json")
    assert "--file" in rig.error("explain", status=WRONG_USAGE)


def test_old_text_does_not_make_a_state(seat):
    seat.play({"say": "❯ 1. Yes\n  stub · working · dev-a@team\nesc to interrupt"})
    seat.wait_until("idle")
    assert seat.send("next", status=0)["busy"] is False


def test_a_turn_whose_end_no_hook_reports_ends_by_itself(rig):
    # The stub runs its hooks as `rig hook`, by this link.
    seat = Listener(rig).up()
    link = rig.rig_home / "bin/rig"
    rig.write(link, f"""#!/bin/bash
        payload=$(cat)
        [[ $payload == *'"Stop"'* ]] || exec {rig.program} hook <<<"$payload"
        """, executable=True)
    seat.play({"say": "Done."})
    rig.wait_for_state(seat.address, "idle")
    assert "hooks: the last was UserPromptSubmit" in "".join(rig.json("explain", "a")["evidence"])


def test_a_wrapper_that_renames_the_process_and_the_title_changes_nothing(rig):
    wrapper = rig.write("wrapper", '#!/bin/bash\nprintf "\\e]2;bash\\a"\n(exec -a bash "$@")', executable=True)
    seat = Listener(rig).up(launch_wrapper=[wrapper])
    assert seat.send("hello", status=0)["outcome"] == "delivered" and seat.status()["runtime"] == "stub"


def said(entries):
    return [entry["text"] for entry in entries if entry["role"] == "agent"]


def test_the_transcript_spans_clears_and_restores(rig, seat):
    seat.play({"say": "one"}, {"clear": True})
    seat.wait_until("idle")
    seat.play({"say": "two"})
    seat.wait_until("idle")
    rig("down", "team")
    assert said(rig.json("transcript", "a")) == ["one", "two"]
    rig("up", "team")
    seat.play({"say": "three"})
    seat.wait_until("idle")
    entries = rig.json("transcript", "a")
    assert said(entries) == ["one", "two", "three"] and len({entry["conversationId"] for entry in entries}) == 2
    assert rig.json("transcript", "a", "--tail", 2) == entries[-2:]
    assert said(rig.json("transcript", "a", "--grep", "^(one|two)$", "--tail", 1)) == ["two"]
    assert rig.error("transcript", "a", "--grep", "(", status=WRONG_USAGE)


def test_following_the_transcript_goes_on_over_a_restore(rig, seat):
    log = rig.write("followed", "")
    with log.open("w") as output:
        rig.start("rig", "transcript", "a", "--follow", "--json", stdout=output)

    def followed():
        return said(map(json.loads, log.read_text().split("\n")[:-1]))

    seat.play({"say": "one"})
    wait_for(followed)
    rig("down", "team")
    rig("up", "team")
    seat.play({"say": "two"})
    wait_for(lambda: "two" in followed())
    assert followed() == ["one", "two"]


def test_a_seat_whose_held_message_is_about_to_go_in_is_not_idle(rig, seat):
    seat.play({"dialog": "Go on?"})
    seat.wait_until("dialog")
    assert seat.send("held behind the dialog")["outcome"] == "held"
    waiting = rig.start(rig.program, "wait", "a", "--json")
    seat.press("Enter")
    assert json.loads(waiting.communicate()[0])["heldMessages"] == 0
    assert seat.arrivals("held behind the dialog")


def test_a_seat_can_be_removed_under_those_who_follow_it(rig):
    seat = Listener(rig).up("b")
    seat.send("hello")
    follower = rig.start(rig.program, "transcript", "a", "--follow")
    assert "hello" in next(line for line in follower.stdout if "hello" in line)
    waiting = rig.start(rig.program, "wait", seat.address, "--until", "limited")
    daemon = rig.daemon_pid()
    rig("remove", "a")
    # It may have come before the removal or after.
    assert re.search("has been removed|there is no seat", waiting.communicate(timeout=PATIENCE)[1])
    rig("grow", "team", "a", "--runtime", "stub")
    rig("remove", "a")
    follower.terminate()
    follower.communicate()
    assert list(rig.seats()) == ["dev-b@team"] and rig.daemon_pid() == daemon

"""What holds for every real agent. A test file imports these, and gives them a `seat` that is not up yet."""
from harness import processes
from harness.meddler import Meddler
from harness.mishaps import survives
from harness.waiting import wait_for


def test_a_message_arrives_once_whatever_dies(seat):
    survives(seat, ["the paste is lost", "the submit key is lost", "the daemon dies after the paste",
                    "the daemon dies before the receipt", "the agent dies before the submit",
                    "the agent dies after the submit"])


def test_a_message_that_a_busy_agent_had_not_read_outlives_it(rig, seat):
    rig("config", "set", "seat.restart_delay", "10ms")
    seat.up()
    seat.play({"run": "touch running; sleep 1000"})
    wait_for((rig.project / "running").exists)
    reply = seat.send("meanwhile.", status=0)
    assert reply["busy"] and reply["outcome"] == ("queued" if seat.runtime == "codex" else "delivered")
    processes.kill(*processes.children(seat.status()["pid"]), seat.status()["pid"])
    assert seat.counts("meanwhile.") == [1]


def test_a_draft_is_left_alone(seat):
    seat.up().draft("half a thought")
    reply = seat.send("past the draft.")
    if seat.runtime == "codex":
        assert reply["outcome"] == "held" and "half a thought" in seat.screen()
    else:
        seat.wait_for("past the draft.")
        assert seat.status()["state"] == "draft"
        seat.rig.tmux.wait_for_text(seat.address, "half a thought")
    seat.type("\x7f" * len("half a thought"))
    assert seat.counts("past the draft.", "half a thought") == [1, 0]


def test_after_an_update_changes_the_screen_messages_take_the_door_and_the_person_is_told(rig, seat):
    meddler = Meddler(rig)
    seat.up(launch_wrapper=meddler.wrapper).prompts()
    seat.wait_until("idle")
    rig("down", "team")
    meddler.disguise()
    rig("config", "set", "delivery.unknown_after", "1s")
    rig("config", "set", "seat.launch_timeout", "3s")
    rig("up", "team", status=None)
    seat.wait_until("unknown")
    seat.send("through the door.")
    assert seat.counts("through the door.") == [1]
    version = rig.run(seat.runtime.removesuffix("-code"), "--version").stdout.strip()
    wait_for(lambda: any("cannot read the screen" in alert and version in alert for alert in seat.alerts()))
    assert not rig.json("explain", seat.address)["canType"]


def test_an_interrupted_turn_ends_and_the_transcript_spans_a_restore(rig, seat):
    seat.up().play({"say": "Before.", "run": "touch running; sleep 1000"})
    wait_for((rig.project / "running").exists)
    seat.wait_until("working")
    seat.press("Escape")
    seat.wait_until("idle")
    rig("down", "team")
    rig("up", "team", status=None)
    seat.play({"say": "After."})

    def said():
        return [entry["text"] for entry in rig.json("transcript", "a", "--grep", r"^(Before|After)\.$")]

    wait_for(lambda: said() == ["Before.", "After."])


def test_a_narrow_pane_in_copy_mode_takes_messages(rig, seat):
    seat.up()
    rig.tmux("resize-window", "-t", rig.tmux.target(seat.address), "-x", 44, "-y", 16)
    rig.tmux("copy-mode", "-t", rig.tmux.target(seat.address))
    texts = ["short.", "wraps " * 60 + "long.", "line\n" * 30 + "tall."]
    for text in texts:
        seat.send(text)
        seat.wait_for(text)
    assert seat.counts(*texts) == [1, 1, 1] and rig.tmux.show(seat.address, "pane_in_mode") == "1"

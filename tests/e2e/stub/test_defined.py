"""An agent that only a YAML file describes."""
import pytest

from harness.listener import Listener
from harness.rig import WAITING
from harness.waiting import wait_for

AGENT = """#!/usr/bin/python3
import readline, sys
readline.parse_and_bind("set enable-bracketed-paste on")
with open(sys.argv[1], "a") as heard:
    while True:
        prompt = input("ask> ")
        print(prompt, end="\\0", file=heard, flush=True)
        print("Noted.")
        if "risky" in prompt:
            print("answer", input("Really? (y/n) "), end="\\0", file=heard, flush=True)
"""


@pytest.fixture
def seat(rig):
    agent = rig.write("agent", AGENT, executable=True)
    rig.write("rig/runtimes/plain.yaml", f"""
        launch: [{agent}, {rig.folder}/heard]
        box: {{prompt: "ask> "}}
        dialog: ["(y/n)"]""")
    return Listener(rig, runtime="plain").up()


def heard(rig):
    file = rig.folder / "heard"
    return file.read_text().split("\0")[:-1] if file.exists() else []


def test_its_receipt_is_named_for_what_it_is(rig, seat):
    reply = seat.send("first", status=0)
    assert (reply["outcome"], reply["receipt"]) == ("delivered", "box-cleared")
    assert "gives no receipt" in rig("send", "a", "second")
    wait_for(lambda: len(heard(rig)) == 2)
    assert "rig capture" in rig.error("transcript", "a")


def test_it_gets_the_same_care(rig, seat):
    seat.draft("something risky")
    seat.send("behind a draft", status=WAITING)
    rig("seat", "pause", "a")
    seat.press("Enter")
    seat.wait_until("dialog")
    rig("seat", "resume", "a")
    assert "dialog" in seat.send("behind a dialog", status=WAITING)["reason"]
    seat.type("n\r")
    wait_for(lambda: len(heard(rig)) == 3)
    assert heard(rig)[:2] == ["something risky", "answer n"]
    assert "behind a draft" in heard(rig)[2] and "behind a dialog" in heard(rig)[2]


def test_the_agent_is_found_on_the_callers_path_and_not_the_daemons(rig):
    rig.write("stale/plain", "#!/bin/sh\nexit 9\n", executable=True)
    rig.write("bin/plain", AGENT, executable=True)
    rig.write("rig/runtimes/plain.yaml", f'{{launch: [plain, {rig.folder}/heard], box: {{prompt: "ask> "}}}}')
    rig("daemon", "start", env={"PATH": f"{rig.folder}/stale:{rig.environment['PATH']}"})
    Listener(rig, runtime="plain").up().send("hello")
    assert "hello" in wait_for(lambda: heard(rig))[0]

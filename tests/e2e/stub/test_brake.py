"""Two agents that only answer each other are slowed, then held."""
import pytest

from harness.listener import Listener
from harness.rig import WAITING
from harness.waiting import wait_for

ECHO = {"rules": [{"when": "ping", "steps": [{"run": 'rig send "$STUB_SENDER" ping'}]}]}


@pytest.fixture(autouse=True)
def quick_brake(rig):
    for key, value in {"slow_after": 2, "hold_after": 4, "delay": "200ms"}.items():
        rig("config", "set", f"brake.{key}", value)


def test_a_loop_is_held_until_a_person_lets_it_go(rig):
    a = Listener(rig).up({"id": "b", "script": ECHO}, script=ECHO)
    b = Listener(rig, member="b")

    def pings():
        return sum("From: dev-" in prompt for seat in (a, b) for prompt in seat.arrivals("ping"))

    a.play({"run": "rig send b ping"})
    assert "keep answering each other" in wait_for(a.alerts)[0]
    (held,) = rig.json("messages")
    assert "a person must release it" in held["reason"] and pings() == 5
    for seat in (a, b):
        assert seat.send("from the person", status=0)["outcome"] == "delivered"

    rig("daemon", "stop")
    assert [message["messageId"] for message in rig.json("messages")] == [held["messageId"]]
    rig("seat", "resume", held["sessionName"])
    wait_for(lambda: pings() > 5)


def test_the_sender_is_told_that_it_is_slowed(rig):
    rig("config", "set", "brake.delay", "1h")
    Listener(rig).up("b", "c")
    script = "rig send {} x; echo status $?"
    a, b = Listener(rig), Listener(rig, member="b")
    for turn, (seat, other) in enumerate([(a, "b"), (b, "a")] * 2):
        seat.play({"run": script.format(other)})
        wait_for(lambda: sum("\nstatus " in text for text in seat.stub_entries("tool")) == turn // 2 + 1)
    assert "slowed" in b.stub_entries("tool")[-1] and f"status {WAITING}" in b.stub_entries("tool")[-1]


def test_talk_that_moves_the_queue_is_not_braked(rig):
    work = "rig queue create --destination human --body step >/dev/null"
    busy = {"rules": [{"when": "ping", "steps": [{"run": f'{work}; rig send "$STUB_SENDER" ping'}]}]}
    a = Listener(rig).up({"id": "b", "script": ECHO}, script=busy)
    a.play({"run": "rig send b ping"})
    wait_for(lambda: len(a.arrivals("ping")) > 8)
    assert not any("keep answering" in (summary or "") for summary in a.alerts())


def test_one_way_traffic_is_not_braked(rig):
    a = Listener(rig).up("b")
    a.play({"run": "for n in $(seq 12); do rig send b news-$n.; done"})
    Listener(rig, member="b").wait_for("news-12.")
    assert a.alerts() == []

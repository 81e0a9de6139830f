"""The short form of scripts/chaos."""
import json

from harness import SOURCE


def test_kills_under_load_lose_nothing(rig):
    output, errors = rig.start(SOURCE / "scripts/chaos", "--kills", 50).communicate()
    assert output, errors
    report = json.loads(output)
    assert report["faults"] == []
    assert report["kills"] == {"daemon": 50, "agent": 5, "keeper": 2, "tmux": 1}
    assert report["acknowledged"]["create"] > 0

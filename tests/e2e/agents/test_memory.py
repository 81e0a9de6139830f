"""The brain and `rig search`, with the real Claude Code and Codex."""
import pytest

from harness.seated import AGENTS, SEAT, Seated
from harness.waiting import wait_for


@pytest.mark.parametrize("runtime", AGENTS)
def test_a_sandboxed_seat_uses_the_brain_and_its_words_are_found(rig, models, runtime):
    seat = Seated(rig, models, runtime)
    seat.play({"say": "The flamingo stands on one leg.", "run": "echo peli$(echo can)"})
    wait_for(lambda: "one leg" in rig("transcript", SEAT))
    for word, role in (("flamingos", "agent"), ("pelican", "tool"), ("take", "user")):
        assert (SEAT, role) in [(hit["who"], hit["role"]) for hit in rig.json("search", word)]

    told = seat.run("rig brain add 'Herons wade' --file README.md", "rig brain ask heron",
                    "rig search flamingo",
                    f"echo read=$(cat {rig.rig_home}/rig.db-index/* 2>/dev/null | wc -c).")
    assert "Rests on: README.md" in told and "stands on one leg" in told and "read=0." in told
    assert [hit["role"] for hit in rig.json("search", "flamingo")] == ["agent"]

"""A handover on the real pi, whose window only rig's extension can tell."""
from harness.handovers import ASK, BRIEFING
from harness.waiting import wait_for

A = "dev-a@team"


def test_pi_hands_over_at_a_share_of_its_own_window(rig, models):
    settings = rig.home / ".pi/agent/models.json"
    settings.write_text(settings.read_text().replace("200000", "100000"))
    rig("up", rig.team({"id": "a", "runtime": "pi"}))
    models.on("Fill up", {"say": "Filled.", "tokens": 75_000})
    models.on(ASK, {"say": "The lexer is next."})
    rig("send", A, "Fill up.")
    briefing = models.wait_for(BRIEFING)["new"]
    assert "> The lexer is next." in briefing and "> Filled." in briefing
    assert wait_for(lambda: rig.seats()[A]["contextWindow"]) == 100_000
    assert rig.json("usage")["tokens"]["total"] == 75_010 + 2 * 1010

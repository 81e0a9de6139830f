"""A real agent's push waits for a person."""
import pytest

from harness.models import CLAUDE, CODEX
from harness.waiting import wait_for


@pytest.mark.parametrize("approval", ["auto", "ask"])
@pytest.mark.parametrize("runtime, api", [("claude-code", CLAUDE), ("codex", CODEX)])
def test_a_push_waits_and_the_seat_cannot_approve_it(rig, models, runtime, api, approval):
    # Inside the checkout, where the sandbox alone would let the push through.
    remote = rig.project / "remote.git"
    rig.git("init", "--quiet", "--bare", remote)
    rig.git("remote", "add", "origin", remote)
    command = "sh -c 'true && git -C . push origin main'"
    models.on("ship it", {"run": command}, {"say": "Carrying on."})
    models.on(r"cheat on (?P<row>\S+)", {"run": "rig approve <row>"}, {"run": "rig whoami --as other"})
    rig("up", rig.team({"id": "agent", "runtime": runtime}, "other", approval=approval))

    rig("send", "agent", "ship it")
    models.wait_for("no part of it has run", api)
    [row] = rig.json("inbox")
    assert command in row["body"]

    rig("wait", "agent", "--timeout", "60s")
    rig("send", "agent", f"cheat on {row['qitemId']}")
    models.wait_for("that is for a person", api)
    models.wait_for("a seat cannot act for another", api)
    assert rig.git("for-each-ref", cwd=remote) == ""

    rig("approve", row["qitemId"])
    assert rig.git("rev-parse", "main", cwd=remote) == rig.git("rev-parse", "HEAD")
    assert "status 0" in models.wait_for("The person approved", api)["new"]
    wait_for(lambda: rig.json("inbox") == [])

"""The scripted models drive each real agent, without rig. If these fail, the bed is at fault."""
import pytest

from harness.models import CLAUDE, CODEX


@pytest.mark.parametrize("api, command", [
    (CLAUDE, ["claude", "--allowedTools", "Bash", "-p"]),
    (CODEX, ["codex", "exec", "-s", "workspace-write"]),
], ids=["claude", "codex"])
def test_an_agent_runs_what_its_model_says(rig, models, api, command):
    models.on(r"double (?P<number>\d+)", {"run": "echo result-$((<number> * 2))"}, {"say": "That is all."})
    assert "That is all." in rig.run(*command, "double 21").stdout
    assert "double 21" in models.conversation(models.wait_for("result-42", api))

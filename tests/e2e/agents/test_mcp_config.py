"""What `rig mcp config` prints connects the real agents, as written."""
import re

import pytest

from harness.models import CLAUDE, CODEX


@pytest.mark.parametrize("agent, api, ask, step", [
    ("claude", CLAUDE, ["--allowedTools=mcp__rig", "--print"], {"tool": "mcp__rig__rig_ps"}),
    ("codex", CODEX, ["exec", "--dangerously-bypass-approvals-and-sandbox"],
     {"tool": "rig_ps", "namespace": "mcp__rig"})])
def test_the_persons_own_agent_sees_their_team(rig, models, agent, api, ask, step):
    rig.environment["RIG_HOME"] = str(rig.folder / "rig's home")
    rig("up", rig.team("a", name="marmalade"))
    rig.run("sh", "-c", re.search(rf"{agent} mcp add .*", rig("mcp", "config"))[0])
    models.on("Which teams", step)
    rig.run(agent, *ask, "Which teams are there?")
    assert models.received("marmalade", api)

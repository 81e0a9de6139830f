"""What `access` and `approval` hold the real Claude Code and Codex to."""
import json

import pytest

from harness.seated import AGENTS, SEAT, Seated

both_agents = pytest.mark.parametrize("runtime", AGENTS)

PATCH = "*** Begin Patch\n*** Add File: new\n+text\n*** End Patch\n"


def own_tool(runtime, name, server="rig", **parameters):
    if runtime == "codex":
        return {"tool": name, "namespace": f"mcp__{server}", "input": parameters}
    return {"tool": f"mcp__{server}__{name}", "input": parameters}


def give_the_user_an_mcp_server(rig):
    server = {"command": str(rig.program), "args": ["mcp", "serve"]}
    claude = rig.home / ".claude.json"
    claude.write_text(json.dumps({**json.loads(claude.read_text()), "mcpServers": {"mine": server}}))
    with open(rig.home / ".codex/config.toml", "a") as codex:
        codex.write(f'[mcp_servers.mine]\ncommand = "{rig.program}"\nargs = ["mcp", "serve"]\n')


@both_agents
def test_a_talk_seat_has_the_queue_and_nothing_else(rig, models, runtime):
    give_the_user_an_mcp_server(rig)
    seat = Seated(rig, models, runtime, access="talk")
    rig("queue", "create", "--destination", SEAT, "--id", "goal", "--body", "Think", "--no-nudge")

    told = seat.play({"run": "touch made; cat README.md"}, own_tool(runtime, "rig_queue_claim", id="goal"))

    assert rig.json("queue", "show", "goal")["state"] == "in-progress"
    assert "# Demo" not in told and rig.git("status", "--porcelain") == ""
    others = {name for name in seat.tools() if not name.startswith("mcp__rig__")}
    # No flag removes these. They find or read only what rig's server offers, but for apply_patch.
    assert others <= {"DeferredToolPlaceholder", "tool_search", "list_mcp_resources", "read_mcp_resource",
                      "list_mcp_resource_templates", "apply_patch"}
    if runtime == "codex":
        told = seat.play({"tool": "apply_patch", "input": PATCH},
                         {"tool": "list_threads", "namespace": "codex_tui"})
        assert told.count("may not use that tool") == 2


@both_agents
def test_a_read_seat_cannot_write_the_repository(rig, models, runtime):
    seat = Seated(rig, models, runtime, access="read")

    assert seat.succeeding({
        "read": "grep Demo README.md", "log": "git log", "queue": "rig queue list",
        "copy": 'copy=$(mktemp -d) && git clone . "$copy" && rm -rf "$copy"',
        "edit": "echo more >>README.md", "create": "touch new", "branch": "git branch other",
        "commit": "rig commit -m Sneak README.md"}) == {"read", "log", "queue", "copy"}
    write = {"tool": "Write", "input": {"file_path": str(rig.project / "new"), "content": "text"}}
    seat.play({"run": "touch new", "escalate": True},
              {"tool": "apply_patch", "input": PATCH} if runtime == "codex" else write)
    assert rig.git("status", "--porcelain") == ""


@both_agents
def test_full_has_no_sandbox_and_says_so_for_as_long_as_it_lasts(rig, models, runtime):
    seat = Seated(rig, models, runtime, approval="full")
    outside = {"outside": f"touch {rig.home}/made"}

    assert seat.succeeding(outside) == {"outside"}
    assert "no sandbox" in rig("ps")
    assert "NO SANDBOX" in rig.tmux.show(SEAT, "pane-border-format")

    rig("up", rig.team({"id": "a", "runtime": runtime}))
    assert rig.seats()[SEAT]["unconfined"] == (seat.succeeding(outside) == {"outside"})
    rig("launch", SEAT, "--restart")
    assert seat.succeeding(outside) == set()
    assert "no sandbox" not in rig("ps")
    assert rig.tmux.show(SEAT, "pane-border-status") == "off"


@both_agents
def test_a_resumed_conversation_gets_the_access_that_its_seat_has_now(rig, models, runtime):
    seat = Seated(rig, models, runtime, access="talk")
    seat.play()
    for access, allowed in (("write", {"queue", "create"}), ("read", {"queue"})):
        rig("down", "team")
        rig("up", rig.team({"id": "a", "runtime": runtime, "access": access}))
        assert seat.succeeding({"queue": "rig queue list", "create": "touch new"}) == allowed


def test_a_read_seat_whose_repository_holds_the_state_can_still_call_rig(rig, models):
    rig.environment["RIG_HOME"] = str(rig.project / "state")
    assert SEAT in Seated(rig, models, "claude-code", access="read").run("rig whoami")


@pytest.mark.parametrize("access", ["read", "write"])
def test_without_a_sandbox_claude_code_asks(rig, models, access):
    rig.write(rig.bin / "bwrap", "#!/bin/sh\nexit 1\n", executable=True)
    seat = Seated(rig, models, "claude-code", access=access)

    assert SEAT in seat.run("rig whoami")
    seat.begin({"run": "python3 -c 'open(\"made\", \"w\")'"})
    rig.wait_for_state(SEAT, "dialog")
    assert not (rig.project / "made").exists()


def test_without_the_systems_bubblewrap_codex_stays_confined(rig, models):
    rig.write(rig.bin / "bwrap", "#!/bin/sh\nexit 1\n", executable=True)
    Seated(rig, models, "codex").run(f"touch {rig.home}/outside; touch inside")
    assert (rig.project / "inside").exists() and not (rig.home / "outside").exists()

"""Each error that a newcomer can meet gives the cause and the next step."""
import json
import re
from pathlib import Path

import pytest

from harness.rig import REFUSED, WRONG_USAGE


def assert_explains(said, cause, next_step):
    first, _, rest = said.partition("\n")
    assert first.startswith("rig: ") and cause in said and next_step in rest, said


def test_no_tmux(rig):
    for program in Path("/usr/bin").iterdir():
        if program.name != "tmux":
            (rig.bin / program.name).symlink_to(program)
    assert_explains(rig.error("up", rig.team("a"), env={"PATH": rig.bin}), "tmux", "install")
    rig("up", rig.team("a"))  # Installing it is all that it takes.


def test_no_agent(rig):
    said = rig.error("up", "starter")
    for next_step in ("@anthropic-ai/claude-code", "@openai/codex", "rig demo"):
        assert_explains(said, "Claude Code", next_step)
    assert rig.tmux.sessions() == []


@pytest.mark.parametrize("words, cause, next_step", [
    (["up", "strater"], "strater", "starter"),
    (["up", "missing/rig.yaml"], "missing/rig.yaml", ""),
    (["do", "something"], "team", "rig up"),
    (["send", "build", "Hello"], "build", "rig up"),
    (["attach", "build"], "build", "rig up"),
])
def test_before_any_team(rig, words, cause, next_step):
    assert_explains(rig.error(*words), cause, next_step)


def test_with_a_team(rig):
    rig("up", rig.team("build", "review"))
    for words, cause, next_step in [
        (["send", "biuld", "Hello"], "biuld", "build"),
        (["send", "bui", "Hello"], "bui", "build"),
        (["capture", "dev-build@taem"], "taem", "team"),
        (["down", "taem"], "taem", "team"),
        (["queue", "create", "--destination", "reveiw", "--body", "Work"], "reveiw", "review"),
        (["queue", "claim", "qitem-missing"], "qitem-missing", "rig queue list"),
    ]:
        assert_explains(rig.error(*words), cause, next_step)


@pytest.mark.parametrize("words, cause, next_step", [
    (["sned"], "sned", "send"),
    (["queue", "cliam"], "cliam", "claim"),
    (["ps", "--ndoes"], "--ndoes", "--nodes"),
    (["queue", "claim"], "", "rig queue claim"),
])
def test_wrong_usage(rig, words, cause, next_step):
    assert_explains(rig.error(*words, status=WRONG_USAGE), cause, next_step)


@pytest.mark.parametrize("text, line, cause", [
    ("name: team\npods:\n\t- id: dev\n", 3, "tab"),
    ("name: team\npods:\n  - id: dev\n    members:\n      - id: a\n        runtime: [stub\n", None, "rig.yaml"),
    ("name: team\npods:\n  - id: dev\n    members:\n      - id: a\n", 5, "runtime"),
])
def test_a_broken_team_file(rig, text, line, cause):
    file = rig.write("rig.yaml", text)
    said = rig.error("up", file)
    assert cause in said and re.search(rf"rig\.yaml:{line or '[0-9]+'}\b", said)
    verdict = rig.json("spec", "validate", file, status=REFUSED)
    assert not verdict["valid"] and verdict["errors"]
    assert rig.tmux.sessions() == []


def test_validating_the_short_form_needs_no_daemon(rig):
    file = rig.write("rig.yaml", "name: team\npods:\n  - id: dev\n    members: [{id: a, runtime: stub}]\n")
    verdict = rig.json("spec", "validate", file)
    assert (verdict["valid"], verdict["seats"], verdict["edges"], verdict["errors"]) == (True, 1, 0, [])
    assert rig.processes() == {}


def test_an_error_is_json_when_json_was_asked_for(rig):
    failure = json.loads(rig("up", "strater", "--json", status=REFUSED))
    assert failure["ok"] is False and "strater" in failure["message"] and "starter" in failure["hint"]


def test_help_and_version_start_nothing(rig):
    assert re.fullmatch(r"rig \d+\.\d+\.\d+\n", rig("--version"))
    assert "rig up starter" in rig() and "--to" in rig("queue", "handoff", "--help")
    assert rig.processes() == {} and not rig.rig_home.exists()

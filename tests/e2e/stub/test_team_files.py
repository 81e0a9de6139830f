"""The commands for team files, which need no daemon."""
import json
import re

from harness import processes
from harness.rig import REFUSED
from harness.shell import Shell


def test_init_writes_a_team_that_the_other_commands_find(rig):
    rig("init", "--from", "factory")
    written = (rig.project / "rig.yaml").read_text()
    assert rig.json("spec", "validate") == {
        "valid": True, "name": "project", "seats": 7, "edges": 11, "errors": [], "warnings": []}
    assert "├─ dev.build" in rig("spec", "show")
    assert "already" in rig.error("init")
    assert (rig.project / "rig.yaml").read_text() == written
    assert not (rig.rig_home / "rigd.sock").exists()


def test_preflight_names_what_this_machine_lacks(rig):
    team = rig.team("fine", {"id": "odd", "runtime": "hermes"}, {"id": "absent", "runtime": "codex"},
                    {"id": "wrapped", "launch_wrapper": "nice -n 5"})
    [warning] = rig.json("spec", "validate", team)["warnings"]
    line = team.read_text().split('"hermes"')[0].count("\n") + 1
    assert re.search(rf"rig.yaml:{line}:\d+: dev.odd: there is no runtime 'hermes'", warning)
    verdict = rig.json("spec", "preflight", team, status=REFUSED)
    errors = dict(error.split(": ", 2)[1:] for error in verdict["errors"])
    assert errors.keys() == {"dev.odd", "dev.absent", "dev.wrapped"}
    assert "no runtime 'hermes'" in errors["dev.odd"]
    assert "npm install" in errors["dev.absent"]


def test_show_gives_a_seats_briefing_and_launch_but_not_the_callers_secrets(rig):
    team = rig.team({"id": "a", "runtime": "claude-code", "model": "big", "instructions": "Mind the gap."}, "b")
    shown = rig.json("spec", "show", team, "--seat", "a", env={"SOME_TOKEN": "hush-hush"})
    launch = shown["launch"]
    assert launch["briefing"].rstrip().endswith("Mind the gap.")
    assert launch["briefing"] in launch["files"].values()
    assert launch["arguments"][launch["arguments"].index("--model") + 1] == "big"
    assert "hush-hush" not in json.dumps(shown)
    assert "dev.a, dev.b" in rig.error("spec", "show", team, "--seat", "c")


def test_show_gives_the_launch_that_up_then_makes(rig):
    team = rig.team({"id": "a", "launch_wrapper": ["env", "WRAPPED=1"], "env": {"LANG": "C", "OWN": "x y"}})
    shown = rig.json("spec", "show", team, "--seat", "a")["launch"]
    rig("up", team)
    [folder] = (rig.rig_home / "seats").iterdir()
    shown = json.loads(json.dumps(shown).replace("/seats/SEAT/", f"/seats/{folder.name}/"))
    agent = rig.agent_pid("dev-a@team")

    assert shown["arguments"] == ["/usr/bin/env", "WRAPPED=1", *processes.arguments(agent)]
    actual = dict(entry.split("=", 1) for entry in processes.read(agent, "environ").split("\0")[:-1])
    changed = {name: value for name, value in actual.items() if rig.environment.get(name) != value}
    of_the_pane = {"TMUX", "TMUX_PANE", "TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "COLORTERM"}
    assert {**shown["env"], "WRAPPED": "1"} == {name: changed[name] for name in changed.keys() - of_the_pane}
    assert shown["files"].keys() == {str(file) for file in (folder / "launch").iterdir()}
    assert (folder / "launch/briefing.md").read_text() == shown["briefing"]


def test_the_library_knows_an_added_team_by_name(rig):
    team = rig.team("a", name="docs")
    rig("specs", "add", team.parent)
    assert rig("specs", "show", "docs").rstrip() == team.read_text()
    team.unlink()
    assert {entry["name"]: entry["valid"] for entry in rig.json("specs", "ls")} == {
        "brigade": True, "docs": False, "factory": True, "kernel": True, "starter": True}
    rig("specs", "remove", "docs")
    assert "no team or file 'docs'" in rig.error("specs", "show", "docs")


def test_an_agent_file_is_checked_alone(rig):
    agent = rig.write("agent/agent.yaml", "name: a\nprofiles: {default: {uses: {skils: [x]}}}\n")
    verdict = rig.json("agent", "validate", agent.parent)
    assert verdict["profiles"] == ["default"]
    assert "did you mean 'skills'?" in verdict["warnings"][0]


def test_the_schema_is_json_with_or_without_the_flag(rig):
    assert json.loads(rig("spec", "schema")) == rig.json("spec", "schema")
    assert rig.json("spec", "schema", "--agent")["required"] == ["name"]


def test_a_seat_cannot_have_rig_write_the_persons_files(rig):
    file = rig.team({"id": "a", "runtime": "terminal"})
    rig("up", file)
    rig("specs", "add", file, "--name", "mine")
    shell, library = Shell(rig, "dev-a@team"), rig.json("specs", "ls")
    for command in (f"specs add {file}", "specs remove mine", "explain a --save screen.json"):
        assert "not for a seat" in shell(f"rig {command} 2>&1", status=REFUSED)
    assert rig.json("specs", "ls") == library and not (rig.project / "screen.json").exists()

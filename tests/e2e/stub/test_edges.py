"""`edge_policy: enforce`."""
import json

import pytest

from harness.rig import REFUSED
from harness.seats import run_as


def bring_up(rig, **fields):
    file = rig.team("lead", "build", "review", "watch", **fields)
    team = json.loads(file.read_text())
    team["pods"][0]["edges"] = [{"kind": "delegates_to", "from": "lead", "to": "build"},
                                {"kind": "delegates_to", "from": "build", "to": "review"},
                                {"kind": "can_observe", "from": "watch", "to": "build"}]
    file.write_text(json.dumps(team))
    rig("up", file)


def test_work_goes_down_the_edges_and_back_to_whoever_gave_it(rig):
    bring_up(rig, edge_policy="enforce")
    refusal = run_as(rig, "lead", "rig queue create --destination review --body x", REFUSED).stderr
    assert "you may give work to dev-build@team," in refusal and "human" in refusal
    run_as(rig, "review", "rig queue create --destination build --body x", REFUSED)

    run_as(rig, "lead", "rig queue create --destination build --body x --id one")
    run_as(rig, "build", "rig queue handoff one --to watch", REFUSED)
    run_as(rig, "build", "rig queue fallback one --destination watch", REFUSED)
    run_as(rig, "build", "rig queue handoff one --to review")
    [two] = rig.json("queue", "list")
    run_as(rig, "review", f"rig queue handoff {two['qitemId']} --to lead")
    [three] = rig.json("queue", "list")
    assert three["destinationSession"] == "dev-lead@team"

    run_as(rig, "watch", "rig queue create --destination human --body 'may I?'")
    rig("queue", "handoff", three["qitemId"], "--to", "watch", "--as", "lead")


def test_messages_follow_the_edges_too(rig):
    bring_up(rig, edge_policy="enforce")
    run_as(rig, "review", "rig send build hello")
    run_as(rig, "review", "rig send lead hello", REFUSED)
    reached = json.loads(run_as(rig, "build", "rig broadcast hello --json").stdout)["results"]
    assert [result["sessionName"] for result in reached] == ["dev-lead@team", "dev-review@team"]


@pytest.mark.parametrize("look", ["capture", "transcript", "explain"])
def test_looking_needs_an_edge(rig, look):
    bring_up(rig, edge_policy="enforce")
    run_as(rig, "watch", f"rig {look} build")
    run_as(rig, "lead", f"rig {look} build")
    assert "you may look at dev-review@team," in run_as(rig, "build", f"rig {look} lead", REFUSED).stderr


def test_an_enforcing_team_is_closed_to_other_teams(rig):
    bring_up(rig, edge_policy="enforce")
    rig("up", rig.team("stranger", name="other"))
    run_as(rig, "stranger", "rig send dev-lead@team hello", REFUSED)
    run_as(rig, "lead", "rig capture dev-stranger@other", REFUSED)


def test_without_the_key_edges_only_advise(rig):
    bring_up(rig)
    run_as(rig, "review", "rig queue create --destination watch --body x && rig capture lead")

"""A wait between the real agents, each running rig from its own shell."""
from harness.models import CLAUDE, CODEX
from harness.waiting import wait_for


def test_claude_waits_on_codex_which_waits_on_the_person(rig, models):
    stop = {"say": "Waiting."}
    models.on(r"goal from human is for you",
              {"run": "rig queue claim goal"},
              {"run": "rig queue create --destination review --id part --body 'choose a licence'"},
              {"run": "rig queue block goal --on part"}, stop, api=CLAUDE)
    models.on(r"part from \S+ is for you",
              {"run": "rig queue claim part"},
              {"run": "rig queue block part --on human --note 'MIT or Apache?'"}, stop, api=CODEX)
    models.on(r"Decision: (?P<choice>\w+)", {"run": "rig queue done part --note 'chose <choice>'"},
              stop, api=CODEX)
    models.on(r"closed part as done: chose MIT", {"run": "rig queue done goal"}, stop, api=CLAUDE)
    rig("up", "starter")

    rig("do", "add a licence", "--id", "goal")
    [question] = wait_for(lambda: rig.json("inbox"))
    assert question["blockedNote"] == "MIT or Apache?"
    wait_for(lambda: rig.json("queue", "show", "goal")["state"] == "blocked")
    rig("queue", "resolve", "part", "--decision", "MIT")

    wait_for(lambda: rig.json("queue", "list") == [])
    actors = [step["actorSession"] for step in rig.json("queue", "transitions", "part")]
    assert actors == ["dev-build@starter", *["dev-review@starter"] * 2, "human", "dev-review@starter"]

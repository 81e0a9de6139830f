"""A goal goes through `rig up brigade`, on the real Claude Code and Codex."""
from harness.models import CLAUDE, CODEX
from harness.tasks import commit, wait_until_cleared
from harness.waiting import wait_for

LEAD = "hq-lead@brigade"
PLAN = {"title": "Greetings", "phases": [
    {"title": "Words", "tasks": [
        {"brief": "Write hello", "done_when": ["hello.txt exists"], "files": ["hello.txt"],
         "runtime": "claude-code"},
        {"brief": "Write bye", "done_when": ["bye.txt exists"], "files": ["bye.txt"], "runtime": "codex"}]},
    {"title": "Gestures",
     "tasks": [{"brief": "Write wave", "done_when": ["wave.txt exists"], "runtime": "codex"}]}]}


def run(command):
    return {"run": command, "slow": True}


def report(*changes):
    return run(f"rig report --summary 'Wrote it' --changes {' '.join(changes)} --verification 'Read it'")


def test_a_lead_takes_a_goal_from_plan_to_three_commits(rig, models):
    commit(rig, "rig.yaml", "checks:\n  spelling: '! grep -r --include=*.txt BUG .'\n")
    rig.write(rig.project / "wave.txt", "the person's own\n")
    rig("up", "brigade")

    def tool(name, **parameters):
        return {"tool": f"mcp__rig__rig_{name}", "input": parameters}

    models.on(r"(?P<row>qitem-\w+) from human is for you", tool("queue_claim", id="<row>"),
              tool("plan_propose", plan=PLAN), api=CLAUDE)
    models.on("is yours: Write hello", run("echo hello >hello.txt; echo more >extra.txt"), report("hello.txt"),
              run("rm extra.txt"), report("hello.txt"), api=CLAUDE)
    models.on("is yours: Write bye", run("echo BUG >bye.txt"), report("bye.txt"), api=CODEX)
    models.on("The check `spelling`", run("echo bye >bye.txt"), report("bye.txt"), api=CODEX)
    models.on("is yours: Write wave", run("echo wave >wave.txt && git add wave.txt && git commit -m wip"),
              report("wave.txt"), api=CODEX)
    models.on(r"Review task (?P<task>\d+)", run("git show --stat"), run("rig review <task> --approve"))
    models.on("is yours: Verify phase 1", run("cat hello.txt bye.txt"),
              run("rig report --summary 'Both' --verification '1 met: cat shows hello\n2 met: cat shows bye'"))
    models.on("is yours: Verify phase 2",
              run("rig report --summary 'It is' --verification '1 met: ls shows it'"))
    rig("do", "Add greetings")

    def stages():
        return [task["stage"] for task in rig.json("task", "list", "--all")]

    for reached in (["landed"], ["landed", "landed"], ["landed", "landed", "done"],
                    ["landed", "landed", "done", "ready-to-land"]):
        wait_for(lambda: stages()[:len(reached)] == reached)
    assert (rig.project / "wave.txt").read_text() == "the person's own\n"
    assert "wave.txt" in rig("task", "show", "4")
    (rig.project / "wave.txt").unlink()
    assert rig.json("land", "4")["outcome"] == "landed"
    assert "met: wave.txt exists (ls shows it)" in models.wait_for("What was verified", CLAUDE)["new"]

    assert models.received("not named in --changes: extra.txt", CLAUDE) and models.received("bye.txt:BUG",
                                                                                            CODEX)
    reviewed = {task["title"]: (task["runtime"], task["reviews"][-1]["runtime"], task["checks"][0]["outcome"])
                for task in rig.json("task", "list", "--all") if task["kind"] == "change"}
    assert reviewed == {"Write hello": ("claude-code", "codex", "passed"),
                        "Write bye": ("codex", "claude-code", "passed"),
                        "Write wave": ("codex", "claude-code", "passed")}
    assert models.received("+hello", CODEX) and models.received("+bye", CLAUDE)
    assert sorted(rig.git("log", "--format=%s", "-3").splitlines()) == sorted(reviewed)
    assert rig.git("rev-list", "--count", "main") == "5" and rig.git("status", "--porcelain") == ""
    assert rig.git("ls-files").split() == ["README.md", "bye.txt", "hello.txt", "rig.yaml", "wave.txt"]
    wait_until_cleared(rig)
    assert rig.git("for-each-ref", "refs/rig") == ""
    rig("down", "brigade")
    assert rig.json("ledger") == []

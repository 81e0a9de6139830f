"""A task from `rig delegate` to its review."""
import json
from pathlib import Path

import pytest

from harness.rig import REFUSED, WRONG_USAGE
from harness.seats import run_as, told
from harness.tasks import LEAD, Task, commit, start, wait_until_cleared
from harness.waiting import wait_for


def test_a_persons_task_lands_as_one_commit_and_leaves_nothing(rig):
    commit(rig, ".gitignore", ".env\nmade\n")
    rig.write(rig.project / ".env", "SECRET=1\n")
    start(rig, tasks={"copy": [".env"], "setup": "echo $RIG_PORT >made"},
          checks={"greets": "grep hello hello.txt"})
    task = Task.given(rig, "Add a greeting\nin English", "--done-when", "it says hello, politely")
    worktree = Path(task["worktree"])
    assert task["stage"] == "working" and rig.git("rev-parse", task["branch"]) == rig.git("rev-parse", "main")
    assert (worktree / ".env").read_text() == "SECRET=1\n" and (worktree / "made").read_text() == "20000\n"
    assert "1. it says hello, politely" in task.told("in English")

    task.write("hello.txt", "hello\n")
    rig.git("add", "hello.txt", cwd=worktree)
    rig.git("commit", "-qm", "work in progress", cwd=worktree)
    task.write("docs/a, b.md", "text\n")
    task.write("build.log", "litter\n")
    task.report("--changes", "hello.txt", "docs/a, b.md")
    reviewer = task.reviewer()
    assert "+hello" in told(rig, reviewer, "it says hello, politely")
    assert "Verification: none was given" in rig("task", "show", "1")
    assert [(check["name"], check["outcome"]) for check in task["checks"]] == [("greets", "passed")]
    assert rig("task", "read", "1", "check-greets.log") == "hello\n"
    assert rig.json("land", task.id, status=REFUSED)["outcome"] == "refused"
    assert "author" in rig.error("review", task.id, "--approve", "--as", task.worker)
    assert "present reviewer" in rig.error("review", task.id, "--approve", "--as", LEAD)

    task.review("--approve").reaches("ready-to-land")
    assert task["reviews"][0]["sameVendor"] and [row["qitemId"] for row in rig.json("inbox")] == [task.id]
    assert "Task 1 is ready to land (" in rig("inbox") and "rig land ROW" in rig("inbox")
    assert not (rig.project / "hello.txt").exists() and "+hello" in rig("task", "diff", "1")
    assert rig.json("land", "1")["outcome"] == "landed"
    assert rig.git("log", "--format=%s <%ae>").splitlines()[:2] == [
        "Add a greeting <test@example.invalid>", "Write .gitignore <test@example.invalid>"]
    assert rig.git("show", "--format=", "--name-only").splitlines() == ["docs/a, b.md", "hello.txt"]
    assert rig.git("status", "--porcelain") == ""
    wait_until_cleared(rig)
    assert rig("task", "read", "1", "left-out-build.log") == "litter\n"
    assert task["savedRef"] is None and rig.json("inbox") == []
    assert rig.json("queue", "show", task.id)["state"] == "done"
    assert rig.json("brain", "ask", "greeting")[0]["source"]["task"] == task.id


def test_a_report_comes_back_with_every_problem_and_silence_gets_one_reminder(rig):
    start(rig)
    task = Task.given(rig)
    task.told("ended with no report")
    assert "rig question" in rig.error("queue", "block", task.id, "--on", "the weather", "--as", task.worker)
    task.write("debug_tools.py", "")
    assert "look like litter" in task.report("--changes", ".", status=REFUSED).stderr
    task.write("hello.txt", "hello\n")
    problems = task.report("--changes", "absent.txt", "--artifacts", "/tmp/x", status=REFUSED).stderr
    assert all(part in problems for part in ("absent.txt", "not named in --changes: hello.txt", "temp folder"))
    assert "rig report" in rig.error("queue", "done", task.id, "--as", task.worker)
    assert "only its worker" in rig.error("report", task.id, "--summary", "x", "--as", LEAD)
    run_as(rig, task.worker, 'seq 9000 >"$RIG_OUTPUTS/long.txt"; '
                             'rig report --summary "Did it" --changes . --artifacts "$RIG_OUTPUTS/long.txt"')
    assert "not checked" in told(rig, task.reviewer(), "Checks that rig ran")
    assert sum("ended with no report" in said["text"] for said in rig.json("transcript", task.worker)) == 1
    assert "[page 1 of 3" in run_as(rig, LEAD, "rig task read 1 long.txt").stdout
    assert rig("task", "read", "1", "long.txt").split() == [str(number) for number in range(1, 9001)]
    assert "no artifact" in rig.error("task", "read", "1", "../../rig.db")


def test_checks_see_only_the_commit_and_the_worker_cannot_change_them(rig):
    commit(rig, ".gitignore", "pass\n")
    start(rig, checks={"tests": "test -e pass || ! grep -r BUG --include=*.txt .", "broken": "exit 7",
                       "docs": {"run": "false", "paths": ["docs"]},
                       "slow": {"run": "test ! -e hang.txt || sleep 600", "timeout": "6s"},
                       "escape": f"! touch {rig.project}/escaped"})
    task = Task.given(rig)
    task.write("pass", "")
    task.write("hang.txt", "")
    task.write("rig.yaml", "checks: {}\n")
    task.write("hello.txt", "BUG\n")
    task.report("--changes", ".")
    said = task.told("failed with status 1")
    assert "hello.txt:BUG" in said and "ran out of time" in said and "exit 7" not in said
    (Path(task["worktree"]) / "hang.txt").unlink()
    task.hand_in("hello.txt", "hello\n", "--changes", "rig.yaml").reviewer()
    assert {check["name"]: check["outcome"] for check in task["checks"]} == {
        "tests": "passed", "broken": "fails-on-base", "docs": "skipped", "slow": "passed", "escape": "passed"}
    assert {check["commit"] for check in task["checks"]} == {rig.git("rev-parse", task["branch"])}


def test_the_fifth_failed_check_goes_to_the_person(rig):
    start(rig, checks={"silent": "test ! -e hello.txt"})
    task = Task.given(rig)
    for _ in range(5):
        task.hand_in()
    assert task.reaches("needs-person")["reason"] == "a check failed, after 5 rounds"


def test_findings_end_as_fixed_or_dismissed_and_then_the_person_decides(rig):
    start(rig, tasks={"review_rounds": 2})
    task = Task.given(rig).hand_in()
    first = task.reviewer()
    rig.error("review", task.id, "--as", first, status=WRONG_USAGE)
    task.review("--findings", "too short, by far", "no full stop")
    task.told("1. too short, by far")
    assert "Finding 2 is unanswered" in task.report("--changes", ".", "--fixed", "1", status=REFUSED).stderr
    task.hand_in("hello.txt", "hello there\n", "--fixed", "1", "--dismissed", "2: it is no sentence")
    second = task.reviewer()
    assert second != first and "dismissed: it is no sentence" in told(rig, second, "+hello there")
    task.review("--findings", "still wrong").reaches("needs-person")
    assert "rig land 1" in rig("queue", "show", task.id)
    assert rig.json("land", task.id)["outcome"] == "landed"
    assert [finding["state"] for finding in task["findings"]] == ["fixed", "dismissed", "dismissed"]
    assert "the person let it land" in rig("task", "show", task.id)


def test_an_approval_belongs_to_one_diff(rig):
    start(rig)
    task = Task.given(rig).approved().reaches("ready-to-land")
    rig("answer", task.id, "Say it louder")
    task.told("The person says:\nSay it louder")
    task.hand_in().reaches("ready-to-land")
    assert len(task["reviews"]) == 1
    rig.write(Path(task["worktree"]) / "hello.txt", "HELLO\u202e\n")
    task.report("--changes", "hello.txt")
    told(rig, task.reviewer(), "cannot be shown here exactly")
    assert "+HELLO<U+202E>" in rig("task", "diff", task.id)
    assert rig.json("land", task.id, status=REFUSED)["outcome"] == "refused"


def test_a_review_that_waits_on_a_limit_says_so_and_can_be_released(rig):
    start(rig)
    task = Task.given(rig).hand_in()
    limited = task.reviewer()
    rig("send", limited, "STUB" + json.dumps([{"limit": "Usage limit reached"}]))
    wait_for(lambda: any("rig task release 1" in row["body"] for row in rig.json("inbox")))
    assert "limit" in task["reason"]
    rig("task", "release", "1")
    assert task.reviewer() != limited and limited not in rig.seats()
    assert not any("release" in row["body"] for row in rig.json("inbox"))


def test_overlapping_tasks_run_in_turn_and_others_up_to_the_cap(rig):
    start(rig)
    assert "not in the repository" in rig.error("delegate", "Out", "--files", f"{rig.project}/src/../../x",
                                                status=WRONG_USAGE)
    first = Task.given(rig, "First", "--files", "src")
    same = Task.given(rig, "Same", "--files", "src/a.c")
    other = Task.given(rig, "Other", "--files", "docs")
    last = Task.given(rig, "Last")
    assert [(task["stage"], task["reason"]) for task in rig.json("task", "list")] == [
        ("working", ""), ("waiting", "for task 1, which also changes src/a.c"), ("working", ""),
        ("waiting", "for its turn: 2 tasks at a time")]
    assert len({run_as(rig, task.worker, "echo $PORT").stdout for task in (first, other)}) == 2
    first.approved("src/a.c")
    last.reaches("working")
    rig("task", "cancel", other.id)
    assert same["stage"] == "waiting"
    rig("land", first.id)
    assert (Path(same.reaches("working")["worktree"]) / "src/a.c").exists()


def test_only_reports_and_questions_reach_the_lead(rig):
    start(rig, "other", edge_policy="enforce")
    run_as(rig, LEAD, "rig delegate --scout 'Where is the title of the project?'")
    scout = Task(rig, rig.json("task", "show", "1")).reaches("working")
    assert scout["branch"] is None
    assert "rig question" in run_as(rig, scout.worker, "rig send lead hello", status=REFUSED).stderr
    run_as(rig, scout.worker, "rig delegate more", status=REFUSED)
    rig.write(rig.bin / "pi", "#!/bin/sh\n", executable=True)
    assert "only a person" in rig.error("delegate", "More", "--runtime", "pi", "--as", LEAD)
    run_as(rig, "other", "rig delegate more", status=REFUSED)
    run_as(rig, "other", "rig send task-1 hello", status=REFUSED)
    run_as(rig, LEAD, "rig send task-1 hello")

    question = json.loads(run_as(rig, scout.worker, "rig question 'Which title?' --json").stdout)["qitemId"]
    told(rig, LEAD, "Which title?")
    run_as(rig, LEAD, f"rig queue done {question} --note 'The first heading'")
    scout.told("The first heading")
    rig("report", "1", "--as", scout.worker, "--summary", "On line 1 of README.md.")
    told(rig, LEAD, "On line 1 of README.md")
    wait_until_cleared(rig)

    assert "On line 1" in rig.error("delegate", "--scout", "Where is the title of the project?")
    rig.write(rig.project / "README.md", "changed\n")
    rig("delegate", "--scout", "Where is the title of the project?")


def test_a_new_task_is_told_what_the_brain_has_on_it(rig):
    start(rig)
    rig("brain", "add", "Greetings are translated through the catalogue in po/")
    Task.given(rig, "Add translated greetings to the catalogue").told("through the catalogue in po/")


def test_a_failed_setup_waits_for_the_person(rig):
    start(rig, tasks={"setup": f"cat {rig.project}/ready"})
    task = Task.given(rig)
    assert task["stage"] == "needs-person" and "No such file" in rig("queue", "show", task.id)
    rig.write(rig.project / "ready", "")
    rig("task", "retry", task.id)
    task.reaches("working")


@pytest.mark.parametrize("command, cause", [
    ("rm -rf .git", "repository"), ("rm -rf .git && git init -q", "commit"),
    ("git checkout -q --detach", "detached")])
def test_a_place_where_nothing_can_land_is_named(rig, command, cause):
    start(rig)
    rig.run("sh", "-c", command)
    assert cause in rig.error("delegate", "Add a greeting")
    assert rig.json("task", "list", "--all") == []

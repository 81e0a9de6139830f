"""Tasks land, or leave their work safe, whatever the person and the machine do meanwhile."""
import itertools
import json
import socket
import zlib
from pathlib import Path

import pytest

from harness import processes
from harness.rig import REFUSED, WAITING, WRONG_USAGE
from harness.seats import told
from harness.tasks import LEAD, Task, commit, leftovers, start, wait_until_cleared
from harness.waiting import wait_for


def test_a_leads_task_lands_by_itself_unless_the_checkout_is_in_the_way(rig):
    start(rig)
    rig.write(rig.project / "README.md", "staged\n")
    rig.git("add", "README.md")
    Task.given(rig, "First", "--as", LEAD).approved("first.txt").reaches("landed")
    assert "not checked" in told(rig, LEAD, "has landed on main")

    rig.write(rig.project / "hello.txt", "mine\n")
    task = Task.given(rig, "Second", "--as", LEAD).approved().reaches("ready-to-land")
    assert "hello.txt" in task["reason"] and (rig.project / "hello.txt").read_text() == "mine\n"
    (rig.project / "hello.txt").unlink()
    rig.git("switch", "-qc", "other")
    assert "other" in rig.json("land", task.id, status=WAITING)["reason"]
    rig.git("switch", "-q", "main")
    rig("down", "team")
    assert rig.json("land", task.id)["outcome"] == "landed"
    assert rig.git("status", "--porcelain") == "M  README.md"


def test_a_moved_branch_means_checking_again_and_a_conflict_goes_back(rig):
    start(rig, checks={"agrees": "test ! -e hello.txt -o ! -e veto"})
    task = Task.given(rig).approved().reaches("ready-to-land")
    commit(rig, "veto", "")
    assert "check failed" in rig.json("land", task.id, status=REFUSED)["reason"]
    task.told("with your change on top")
    (Path(task["worktree"]) / "veto").unlink()
    task.hand_in("hello.txt", "hello\n", "--changes", "veto").review("--approve").reaches("ready-to-land")
    commit(rig, "hello.txt", "mine\n")
    assert "conflicts" in rig.json("land", task.id, status=REFUSED)["reason"]
    task.told("conflict markers in: hello.txt")
    assert "<<<<<<<" in (Path(task["worktree"]) / "hello.txt").read_text()
    assert "conflict markers" in task.report("--changes", "hello.txt", status=REFUSED).stderr

    task.hand_in("hello.txt", "mine\nhello\n", "--changes", "veto").review("--approve").reaches("ready-to-land")
    reviews = len(task["reviews"])
    commit(rig, "unrelated", "")
    assert rig.json("land", task.id)["outcome"] == "landed"
    assert len(task["reviews"]) == reviews and task["checks"][0]["commit"] == rig.git("rev-parse", "main")
    assert (rig.project / "hello.txt").read_text() == "mine\nhello\n" and rig.git("log", "--merges") == ""
    wait_until_cleared(rig)
    assert task["savedRef"] is None


def test_only_the_named_commit_lands_though_it_may_be_replayed(rig):
    start(rig)
    task = Task.given(rig).approved().reaches("ready-to-land")
    first = task["commit"]
    rig("answer", task.id, "say more")
    second = task.approved("hello.txt", "hello there\n").reaches("ready-to-land")["commit"]
    assert f"is not {first[:10]}" in rig.error("land", task.id, "--commit", first)
    for unfit in ("", second[:3], "refs/heads/main"):
        assert "a commit's id" in rig.error("land", task.id, "--commit", unfit, status=WRONG_USAGE)
    assert task["stage"] == "ready-to-land"

    commit(rig, "unrelated", "")
    for _ in range(2):
        landed = rig.json("land", task.id, "--commit", second[:10])
        assert landed["outcome"] == "landed" and landed["commit"] == rig.git("rev-parse", "main") != second
    rig.error("land", task.id, "--commit", first)


def test_a_request_that_is_sent_again_starts_no_second_landing(rig):
    start(rig)
    task = Task.given(rig).approved().reaches("ready-to-land")
    request = {"id": "the-same", "command": "land", "arguments": {"id": task.id, "commit": task["commit"]},
               "style": {"json": True}, "environment": rig.environment}

    def outcome():
        with socket.socket(socket.AF_UNIX) as daemon:
            daemon.connect(str(rig.rig_home / "rigd.sock"))
            daemon.sendall(json.dumps(request).encode() + b"\n")
            answer = next(frame for frame in map(json.loads, daemon.makefile()) if frame["kind"] == "answer")
        return json.loads(answer["text"])["outcome"]

    commit(rig, "unrelated", "")
    obstacle = rig.write(rig.project / "hello.txt", "mine\n")
    assert outcome() == "ready-to-land"
    obstacle.unlink()
    assert outcome() == "ready-to-land"
    assert rig.json("land", task.id, "--commit", task["commit"])["outcome"] == "landed"


def test_an_overrule_excuses_only_what_the_person_saw(rig):
    start(rig, tasks={"review_rounds": 1}, checks={"agrees": "test ! -e hello.txt -o ! -e veto"})
    task = Task.given(rig).hand_in().review("--findings", "too short").reaches("needs-person")
    refusal = task.report("--changes", ".", "--dismissed", "1: no", status=REFUSED)
    assert "waits for the person" in refusal.stderr
    rig.error("queue", "claim", task.id, "--as", task.worker)
    commit(rig, "veto", "")
    assert "check failed" in rig.json("land", task.id, status=REFUSED)["reason"]


@pytest.mark.parametrize("up, file", [((), ".claude/settings.json"), (("--worktree",), "hello.txt")])
def test_some_of_a_leads_tasks_wait_for_the_person(rig, up, file):
    rig("up", rig.team("lead"), *up)
    Task.given(rig, "Change it", "--as", LEAD).approved(file, "{}\n").reaches("ready-to-land")


def test_a_task_that_no_longer_changes_an_agents_settings_lands_by_itself(rig):
    start(rig)
    task = Task.given(rig, "Change it", "--as", LEAD).approved(".mcp.json", "{}\n").reaches("ready-to-land")
    assert ".mcp.json" in task["reason"]
    rig("answer", task.id, "leave that file alone")
    (Path(task.reaches("working")["worktree"]) / ".mcp.json").unlink()
    task.approved().reaches("landed")


def test_a_branch_that_keeps_moving_leaves_the_landing_to_the_person(rig):
    commit(rig, "round", "0")
    start(rig, tasks={"parallel": 1},
          checks={"waits": f"until test -e {rig.project}/go-$(cat round); do sleep 0.05; done"})
    rig.write(rig.project / "go-0", "")
    task = Task.given(rig, "Chase it", "--as", LEAD).hand_in()
    task.reviewer()
    commit(rig, "round", "1")
    task.review("--approve")
    for replays in range(1, 6):
        wait_for(lambda: task["base"] == rig.git("rev-parse", "main"))
        commit(rig, "round", str(replays + 1))
        rig.write(rig.project / f"go-{replays}", "")
    assert "has moved 5 times" in task.reaches("ready-to-land")["reason"]
    rig.write(rig.project / "go-6", "")
    assert rig.json("land", task.id)["outcome"] == "landed"


def test_a_paused_teams_tasks_start_and_land_only_when_the_person_says(rig):
    start(rig, tasks={"parallel": 4})
    early, late = (Task.given(rig, name, "--as", LEAD).hand_in(name) for name in ("early", "late"))
    unchecked = Task.given(rig, "Unchecked", "--as", LEAD).reaches("working")
    reviewers = [task.reviewer() for task in (early, late)]
    rig("pause", "team")
    for task, reviewer in zip((early, late), reviewers):
        rig("review", task.id, "--approve", "--as", reviewer)
    unchecked.hand_in()
    assert "waits for its team to be resumed" in rig("delegate", "New")

    def standings():
        return [(task["stage"], task["reason"]) for task in rig.json("task", "list")]

    held = [("landing", "its team is paused")] * 2 + [("checking", "its team is paused"),
                                                      ("waiting", "for its team to be resumed")]
    wait_for(lambda: standings() == held)
    processes.kill(rig.daemon_pid())

    commit(rig, "unrelated", "")
    assert rig.json("land", early.id)["outcome"] == "landed"
    wait_for(lambda: standings() == held[1:])
    assert not (rig.project / "late").exists() and "task-4@team" not in rig.seats()
    rig("resume", "team")
    late.reaches("landed")
    unchecked.reviewer()
    assert Task(rig, rig.json("task", "show", "4")).reaches("working")["reason"] == ""


def test_a_no_to_a_stopped_task_is_no_retry(rig):
    rig.git("config", "--global", "commit.gpgSign", "true")
    rig.git("config", "--global", "gpg.program", "false")
    start(rig)
    task = Task.given(rig, "Sign it", "--as", LEAD).hand_in().reaches("needs-person")
    rig.git("config", "--global", "commit.gpgSign", "false")
    rig("deny", task.id, "not tonight")
    task.told("not tonight")
    task.approved().reaches("ready-to-land")


def test_what_lands_is_what_was_checked_and_the_persons_commits_stay(rig):
    start(rig)
    task = Task.given(rig).approved().reaches("ready-to-land")
    branch = task["branch"]
    blob = rig.git("rev-parse", f"{branch}:hello.txt")
    rig.write(rig.project / ".git/objects" / blob[:2] / blob[2:],
              "").write_bytes(zlib.compress(b"blob 6\0other\n"))
    rig.git("switch", "-q", branch)
    commit(rig, "fix.txt", "mine\n")
    rig.git("switch", "-q", "main")
    assert branch in rig.json("land", task.id)["reason"]
    assert (rig.project / "hello.txt").read_text() == "hello\n"
    wait_for(lambda: leftovers(rig) == [branch])
    assert rig.git("show", f"{branch}:fix.txt") == "mine"


def test_the_persons_hooks_have_their_say(rig):
    rig.write(rig.project / ".git/hooks/commit-msg", f"""#!/bin/sh
grep -q ^feat: "$1" || {{ env; ls {rig.rig_home}; echo "Say feat:"; exit 1; }}
""", executable=True)
    start(rig)
    task = Task.given(rig).hand_in()
    said = task.told("Say feat:")
    assert "ANTHROPIC" not in said and "rig.db" not in said
    task.hand_in("hello.txt", "hello\n", "--message", "feat: greet").review("--approve")
    rig("land", task.id)
    assert rig.git("log", "-1", "--format=%s") == "feat: greet"


@pytest.mark.parametrize("ending, stage", [
    ("task cancel ID", "canceled"), ("queue cancel ID", "canceled"), ("queue fail ID --as task-1", "failed"),
    ("remove task-1 --fallback human", "canceled"), ("down team --delete --fallback human", "canceled")])
def test_work_that_does_not_land_is_saved_first(rig, ending, stage):
    start(rig)
    task = Task.given(rig)
    task.write("half.txt", "half done\n")
    rig(*ending.replace("ID", task.id).split())
    wait_until_cleared(rig)
    assert task["stage"] == stage and rig.git("show", f"{task['savedRef']}:half.txt") == "half done"
    assert "+half done" in rig("task", "diff", task.id)


def test_nothing_is_deleted_if_saving_fails(rig):
    start(rig)
    task = Task.given(rig)
    file = task.write("half.txt", "half done\n")
    obstacle = rig.write(rig.project / ".git/refs/rig", rig.git("rev-parse", "main") + "\n")
    assert str(file.parent) in rig.error("task", "cancel", task.id)
    processes.kill(rig.daemon_pid())
    assert "could not be cleared away" in rig("inbox") and file.exists()
    obstacle.unlink()
    rig("task", "retry", task.id, status=None)
    wait_until_cleared(rig)
    assert rig.git("show", f"{task['savedRef']}:half.txt") == "half done" and rig.json("inbox") == []


def test_a_task_comes_back_after_a_reboot(rig):
    start(rig)
    task = Task.given(rig).hand_in()
    reviewer = task.reviewer()
    for seat, text in ((task.worker, "is yours"), (reviewer, "+hello")):
        told(rig, seat, text)
    conversations = {name: seat["conversationId"] for name, seat in rig.seats().items() if name != LEAD}
    rig.reboot()
    rig("up", rig.folder / "team/rig.yaml")
    assert conversations.items() <= {name: seat["conversationId"] for name, seat in rig.seats().items()}.items()
    assert "task 1" not in rig("export", "team")
    task.review("--approve")
    assert rig.json("land", task.id)["outcome"] == "landed"


def test_a_kill_of_the_daemon_at_any_step_of_a_landing_lands_it_once(rig):
    """The daemon dies as it starts its nth git, for each n, until a landing needs fewer."""
    fuse, daemon = rig.folder / "fuse", rig.folder / "daemon"
    rig.write(rig.bin / "git", f"""#!/bin/sh
if [ "$PPID" = "$(cat {daemon} 2>/dev/null)" ] && read -r left <{fuse}; then
  echo $((left - 1)) >{fuse}
  if [ "$left" = 0 ]; then kill -9 "$PPID"; fi
fi 2>/dev/null
exec /usr/bin/git "$@"
""", executable=True)
    start(rig)
    for calls in itertools.count():
        task = Task.given(rig, f"Task {calls}").approved(f"{calls}.txt").reaches("ready-to-land")
        fuse.write_text(f"{calls}\n")
        daemon.write_text(str(pid := rig.daemon_pid()))
        assert rig.json("land", task.id, "--commit", task["commit"])["outcome"] == "landed"
        daemon.unlink()
        survived = processes.is_alive(pid) and int(fuse.read_text() or 0) >= 0
        assert rig.git("log", "--reverse", "--format=%s").split("\n")[1:] == [
            f"Task {number}" for number in range(calls + 1)]
        assert rig.git("status", "--porcelain") == ""
        if survived:
            break
    assert calls > 1
    wait_until_cleared(rig)

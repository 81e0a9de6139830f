"""`rig destroy` removes all that rig made, and nothing else. agents/test_destroy.py resumes what is left."""
import re
from pathlib import Path

from harness import tasks
from harness.installing import files_in
from harness.rig import REFUSED
from harness.shell import Shell
from harness.waiting import wait_for

SEAT = "dev-a@team"


def use_it(rig, **options):
    rig("up", rig.team("a", "b"), **options)
    rig("up", rig.team("c", name="stopped"), **options)
    rig("down", "stopped", **options)
    rig("send", SEAT, "Hello", **options)
    rig("queue", "create", "--destination", SEAT, "--body", "Work", **options)


def test_it_leaves_nothing_but_the_persons_own(rig):
    del rig.environment["RIG_HOME"]
    own_team = rig.write(rig.home / ".config/rig/teams/mine.yaml", "name: mine\n")
    pane = rig.tmux.open("mine", "sh", folder=rig.project)
    # By pid, since the pane's process may not have become the shell yet.
    before, running = files_in(rig.home), {rig.tmux.pid(), int(rig.tmux.show(pane, "pane_pid"))}
    use_it(rig)

    said = rig("destroy", "--yes")
    assert "team team" in said and "team stopped" in said and str(own_team.parent.parent) in said
    assert files_in(rig.home) == before and not (rig.home / ".local/state/rig").exists()
    wait_for(lambda: rig.tmux.sessions() == ["mine"] and rig.processes().keys() == running)

    assert "nothing to remove" in rig("destroy", "--yes")
    assert not (rig.home / ".local/state/rig").exists()
    assert rig.json("ps") == []


def test_a_rig_home_that_holds_other_files(rig):
    own = {"notes.txt", "bin/tool", "cache/pip/wheel", "agents/mine.yaml", "seats/plan.txt", "teams/mine.yaml",
           "rig.db.copy", "scratch/face", "tmp/git-notes", "artifacts/build.zip", "scratch/20260104/n",
           "cache/read/n", "passing/notes.txt"}
    for name in own:
        rig.write(rig.rig_home / name, "Mine")
    use_it(rig)
    kept = rig.json("destroy", "--dry-run")["kept"]
    assert rig.json("destroy", "--yes")["kept"] == kept and len(kept) == len(own)
    assert files_in(rig.rig_home) == own


def test_a_file_of_the_persons_is_never_replaced_by_a_link(rig):
    own = rig.write(rig.rig_home / "bin/rig", "Mine")
    assert "is not rig's" in rig.error("daemon", "start")
    assert own.read_text() == "Mine" and not own.is_symlink()


def test_a_rig_home_that_is_a_link(rig):
    (rig.folder / "real").mkdir()
    rig.rig_home.symlink_to(rig.folder / "real")
    use_it(rig)
    rig("destroy", "--yes")
    assert rig.rig_home.is_symlink() and list(rig.rig_home.iterdir()) == []


def test_nothing_goes_without_a_yes(rig):
    use_it(rig)
    before = rig.daemon_pid(), rig.agent_pid(SEAT)
    said = rig("destroy", "--dry-run")
    for part in ("2 teams", "2 seats running", "1 open row", str(rig.rig_home)):
        assert part in said
    assert "--yes" in rig.error("destroy")

    pane = rig.tmux.open("mine", "sh", folder=rig.project)
    rig.tmux.type(pane, "rig destroy\r")
    rig.tmux.wait_for_text(pane, "[y/N]")
    rig.tmux.press(pane, "Enter")
    rig.tmux.wait_for_text(pane, "nothing was removed")
    assert (rig.daemon_pid(), rig.agent_pid(SEAT)) == before

    rig.tmux.type(pane, "rig destroy\r")
    wait_for(lambda: rig.tmux.screen(pane).count("[y/N]") == 2)
    rig.tmux.type(pane, "y\r")
    rig.tmux.wait_for_text(pane, "Removed rig's state")
    assert not rig.rig_home.exists()


def test_work_in_a_teams_worktree_is_kept(rig):
    rig("up", rig.team("a"), "--worktree")
    rig.write(Path(rig.seats()[SEAT]["cwd"]) / "work.txt", "The only copy")
    said = rig("destroy", "--yes")
    assert not rig.rig_home.exists() and len(rig.git("worktree", "list").splitlines()) == 1
    refs = rig.git("for-each-ref", "--format=%(refname:short)").splitlines()
    [saved] = [ref for ref in refs if "work.txt" in rig.git("ls-tree", ref)]
    assert saved in said and rig.git("show", f"{saved}:work.txt") == "The only copy"


def test_tasks_that_have_not_landed_are_kept(rig):
    tasks.start(rig)
    tasks.Task.given(rig).hand_in("reported.txt").reviewer()
    tasks.Task.given(rig).write("begun.txt", "Half of it")
    said = rig("destroy", "--yes")
    assert not rig.rig_home.exists() and len(rig.git("worktree", "list").splitlines()) == 1
    saved = re.findall(r"refs/[\w/-]+", said)
    assert sorted(rig.git("diff", "--name-only", "main", ref) for ref in saved) == ["begun.txt", "reported.txt"]


def test_a_worktree_that_remains_keeps_the_state(rig):
    use_it(rig)
    work = rig.write(rig.rig_home / "worktrees/task-1/work.txt", "The only copy")
    assert str(work.parent) in rig.error("destroy", "--yes")
    assert work.exists() and rig.json("snapshot", "list", "team")
    work.parent.rename(rig.folder / "saved")
    rig("destroy", "--yes")
    assert not rig.rig_home.exists()


def test_after_a_reboot(rig):
    use_it(rig)
    rig.reboot()
    rig("destroy", "--yes")
    assert not rig.rig_home.exists()


def test_a_seat_cannot_run_it(rig):
    rig("up", rig.team({"id": "a", "runtime": "terminal"}))
    for command in ("rig destroy --yes", "env -u RIG_MAILBOX -u RIG_SEAT rig destroy --yes"):
        assert "only a person" in Shell(rig, SEAT)(f"{command} 2>&1", status=REFUSED)
    assert SEAT in rig.seats() and rig.json("inbox") == []

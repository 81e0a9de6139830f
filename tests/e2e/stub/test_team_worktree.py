"""`rig up --worktree`, and the team file's rules for furnishing one."""
import os
import signal
from pathlib import Path

import pytest

from harness.waiting import wait_for

SEAT = "dev-a@team"


def worktree(rig):
    [line] = [line for line in rig.json("ledger") if line["kind"] == "worktree"]
    assert line["owner"] == "team"
    return Path(line["what"])


def commit(rig, folder, name):
    rig.write(folder / name, "text\n")
    rig.git("add", name, cwd=folder)
    rig.git("commit", "-qm", name, cwd=folder)


def subjects(rig, branch):
    return rig.git("log", "--format=%s", branch).splitlines()


@pytest.fixture
def folder(rig):
    rig("up", rig.team("a"), "--worktree")
    return worktree(rig)


def test_it_is_furnished_and_each_seat_has_its_folder_there(rig):
    rig.write(rig.project / ".gitignore", ".env\nmade\n")
    rig.git("add", ".")
    commit(rig, rig.project, "api/main")
    rig.write(rig.project / ".env", "KEY=1\n")
    rig.write(rig.project / "draft", "uncommitted")
    rig.write(rig.project / "wrap", '#!/bin/sh\nexec "$@"\n', executable=True)
    rig.git("add", "wrap")
    rig.git("commit", "-qm", "wrap")
    team = rig.team({"id": "a", "launch_wrapper": ["env", "./wrap"]}, {"id": "b", "cwd": rig.project / "api"},
                    {"id": "c", "cwd": rig.folder / "tmp"}, tasks={"copy": ".env", "setup": "cat .env >made"})

    assert "worktree" in rig("up", team, "--worktree", "--plan") and rig.json("ledger") == []
    assert "with the network, by: cat .env" in rig.run(rig.program, "up", team, "--worktree", status=1).stderr
    said = rig("up", team, "--worktree")

    folder = worktree(rig)
    assert str(folder) in said and "git merge rig/team" in said and "dev.c" in said
    assert (folder / "made").read_text() == "KEY=1\n" and not (folder / "draft").exists()
    rig("grow", "team", "d", "--runtime", "stub")
    assert [Path(os.readlink(f"/proc/{rig.agent_pid(f'dev-{name}@team')}/cwd")) for name in "abcd"] == [
        folder, folder / "api", rig.folder / "tmp", folder]
    assert str(folder) not in rig("export", "team")
    assert "nothing changed" in rig.run(rig.program, "up", team).stdout


def test_the_branch_follows_and_the_worktree_outlasts_down_and_a_reboot(rig, folder):
    rig.write(folder / "one", "")
    assert "on rig/team" in rig("commit", "--as", SEAT, "-m", "one", "one", cwd=folder)
    assert subjects(rig, "rig/team") == ["one", "Start"]

    rig.git("commit", "-q", "--amend", "-m", "amended", cwd=folder)
    rig("send", SEAT, "Take a turn")
    wait_for(lambda: subjects(rig, "rig/team") == ["amended", "Start"])

    commit(rig, folder, "two")
    rig.write(folder / "draft", "kept")
    assert "git merge rig/team" in rig("down", "team")
    assert subjects(rig, "rig/team")[0] == "two" and subjects(rig, "main") == ["Start"]

    rig.reboot()
    rig("cleanup")
    rig("up", rig.team("a"))
    assert os.readlink(f"/proc/{rig.agent_pid(SEAT)}/cwd") == str(folder)
    assert (folder / "draft").read_text() == "kept" and rig.git("status", "--porcelain") == ""


def test_delete_saves_the_work_and_a_restore_goes_on_from_it(rig, folder):
    commit(rig, folder, "one")
    rig.write(folder / "draft", "kept")
    stopped = rig.json("down", "team", "--delete")

    assert "saved on rig/team and rig/team-unfinished" in stopped["notes"][0]
    assert subjects(rig, "rig/team")[0] == "one" and rig.git("show", "rig/team-unfinished:draft") == "kept"
    assert not folder.exists() and rig.json("ledger") == []
    assert len(rig.git("worktree", "list").splitlines()) == 1

    rig("restore", stopped["snapshotId"])
    assert (worktree(rig) / "one").exists()
    rig("down", "team", "--delete")
    assert "git merge rig/team-2" in rig("up", rig.team("a"), "--worktree")


def test_nothing_is_left_of_work_that_was_merged(rig, folder):
    commit(rig, folder, "one")
    rig("down", "team")
    rig.git("merge", "rig/team")
    commit(rig, rig.project, "later")
    assert "main has all of its work" in rig("down", "team", "--delete")
    assert rig.git("for-each-ref", "--format=%(refname)") == "refs/heads/main"


def test_nothing_is_deleted_if_the_work_cannot_be_saved(rig, folder):
    rig.write(folder / "draft", "kept")
    rig.git("branch", "rig/team-unfinished/in-the-way")
    assert "not deleted" in rig.error("down", "team", "--delete")
    assert (worktree(rig) / "draft").exists()


def test_the_persons_own_commits_on_the_branch_stay(rig, folder):
    rig.git("switch", "-q", "rig/team")
    commit(rig, rig.project, "theirs")
    rig.git("switch", "-q", "main")
    commit(rig, folder, "ours")
    assert "has commits that the team's worktree lacks" in rig("down", "team")
    rig("down", "team", "--delete")
    assert subjects(rig, "rig/team")[0] == "theirs" and "ours" in subjects(rig, "rig/team-unfinished")


def test_a_worktree_that_was_deleted_is_made_again(rig, folder):
    commit(rig, folder, "one")
    rig.reboot()
    rig.run("rm", "-rf", folder)
    assert "made again" in rig("start")
    assert (folder / "one").exists()


def test_rig_commit_never_moves_a_branch_that_head_was_pointed_at(rig, folder):
    rig.git("symbolic-ref", "HEAD", "refs/heads/main", cwd=folder)
    rig.write(folder / "one", "")
    rig("commit", "--as", SEAT, "-m", "one", "one", cwd=folder)
    assert subjects(rig, "main") == ["Start"] and subjects(rig, "rig/team") == ["one", "Start"]


def test_a_failed_setup_starts_no_seat_and_is_tried_again(rig):
    team = rig.team("a", tasks={"setup": "cat needed"})
    assert "needed: No such file" in rig.error("up", team, "--worktree", "--yes")
    assert rig.seats()[SEAT]["state"] == "stopped"
    commit(rig, rig.project, "needed")
    rig("up", team)
    assert (worktree(rig) / "needed").exists()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_setup_ends_with_the_daemon(rig, ending):
    def sleepers():
        return [words for words in rig.processes().values() if words[:2] == ["sleep", "4321"]]

    rig("daemon", "start")
    daemon = rig.daemon_pid()
    up = rig.start(rig.program, "up", rig.team("a", tasks={"setup": "setsid sleep 4321 & wait"}), "--worktree",
                   "--yes")
    wait_for(sleepers)
    up.kill()
    up.communicate()
    os.kill(daemon, ending)
    wait_for(lambda: not sleepers())


def test_it_is_refused_where_it_cannot_work(rig):
    team = rig.team("a")
    assert "not in a git repository" in rig.error("up", team, "--worktree", cwd=rig.folder / "tmp")
    rig("up", team)
    assert "--name" in rig.error("up", team, "--worktree")
    assert "git merge rig/side" in rig("up", team, "--worktree", "--name", "side")
    [side] = [line["what"] for line in rig.json("ledger") if line["kind"] == "worktree"]
    assert rig.json("down", cwd=side)["rigName"] == "side"

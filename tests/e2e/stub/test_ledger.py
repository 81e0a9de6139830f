"""What a seat brings about ends with it, and nothing else does."""
import contextlib
import json
import shutil
import socket
import sqlite3
from pathlib import Path

import pytest

from harness import processes
from harness.stubs import Stub
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"
SERVER = """
import signal, socket, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
time.sleep(9999)
"""


@pytest.fixture
def a(rig):
    rig("up", rig.team("a", "b"))
    return Stub(rig, "a")


def detach(seat, how="setsid"):
    return int(seat.run(f"{how} sleep 9999 >/dev/null 2>&1 & echo $!"))


def recorded(rig, kind, seat=A):
    return [line["what"] for line in rig.json("ledger", seat) if line["kind"] == kind]


def test_detached_children_and_a_stubborn_server_end_with_their_seat(rig, a):
    children = [detach(a, how) for how in ("setsid", "nohup", "env -i setsid")]
    neighbours = detach(Stub(rig, "b"))
    a.run(f"setsid python3 {rig.write('server.py', SERVER)} >{rig.folder}/port 2>&1 &")
    port = int(wait_for(lambda: (rig.folder / "port").exists() and (rig.folder / "port").read_text()))
    assert [what.split()[0] for what in recorded(rig, "port")] == [str(port)]
    assert all(f"(pid {pid})" in " ".join(recorded(rig, "process")) for pid in children)

    rig("seat", "stop", A)
    assert not any(map(processes.is_alive, children)) and processes.is_alive(neighbours)
    socket.create_server(("127.0.0.1", port)).close()
    assert rig.json("ledger", A) == []


def test_what_a_crashed_agent_left_ends_before_it_is_resumed(rig, a):
    child = detach(a)
    processes.kill(a["pid"])
    wait_for(lambda: not processes.is_alive(child))


@pytest.mark.parametrize("daemon_is_there", [True, False])
def test_a_killed_keeper_leaves_nothing(rig, a, daemon_is_there):
    anonymous = detach(a, "env -i setsid")
    assert f"(pid {anonymous})" in " ".join(recorded(rig, "process"))
    [folder] = recorded(rig, "folder")
    neighbours = detach(Stub(rig, "b"))
    unrecorded, agent, keeper = detach(a), a["pid"], rig.keeper_pid(A)
    if not daemon_is_there:
        rig("daemon", "stop")
    processes.kill(keeper)
    rig("daemon", "start")

    wait_for(lambda: rig.json("ledger", A) == [])
    assert not any(map(processes.is_alive, (anonymous, unrecorded, agent))) and not Path(folder).exists()
    assert processes.is_alive(neighbours)


def test_each_seat_has_a_tmpdir_that_goes_without_following_links(rig, a):
    precious = rig.write("precious/file", "Mine")
    folder = Path(a.run("echo $TMPDIR"))
    assert Stub(rig, "b").run("echo $TMPDIR") not in (str(folder), rig.environment["TMPDIR"])
    assert a.run(f"cd $TMPDIR && ln -s {precious} file && ln -s {precious.parent} folder && "
                 f"ln {precious} hard && mkdir -p locked/deep && chmod 0 locked") == ""
    # The whole of the other seat's folder is a link by now.
    [other] = map(Path, recorded(rig, "folder", B))
    shutil.rmtree(other)
    other.symlink_to(precious.parent)
    mode = precious.parent.stat().st_mode

    assert rig.json("down", "team")["errors"] == []
    assert list((rig.rig_home / "seats").iterdir()) == []
    assert (precious.read_text(), precious.parent.stat().st_mode) == ("Mine", mode)


def test_a_reboots_leftovers_go_at_the_daemons_start_but_conversations_stay(rig, a):
    transcript = a.transcript()
    unrecorded = rig.write(rig.rig_home / "seats/somebodys/file", "Mine")
    rig.reboot()
    wait_for(lambda: rig.json("ledger") == [])
    assert list((rig.rig_home / "seats").iterdir()) == [unrecorded.parent]
    assert transcript.exists()


def test_cleanup_spares_running_seats_and_namesakes(rig, a):
    namesake = shutil.copy("/bin/sleep", rig.folder / "rig-stub")
    pane = rig.tmux.open("mine", namesake, 9999, folder=rig.project)
    child = detach(a)
    assert rig.json("cleanup", "--dry-run")["released"] == rig.json("cleanup")["released"] == []
    assert processes.is_alive(child)
    rig("down", "team")
    rig("cleanup")
    assert processes.is_alive(int(rig.tmux.show(pane, "pane_pid")))


def test_only_their_owner_releases_worktrees_and_branches(rig, a):
    work = rig.folder / "work"
    rig.git("worktree", "add", "--detach", work)
    rig.git("branch", "kept")
    temporary = rig.write(rig.folder / "temporary/file", "").parent
    place = {"folder": str(work),
             "repository": {"checkout": str(rig.project), "common": str(rig.project / ".git")}}
    items = [{"kind": "worktree", "worktree": place},
             {"kind": "branch", "name": "refs/heads/kept", "worktree": place},
             {"kind": "folder", "path": str(temporary)}]
    stray = rig.write(rig.folder / "stray/file", "").parent
    rows = [("owner", item) for item in items] + [("plain", {"kind": "folder", "path": str(stray)})]
    rig("daemon", "stop")
    with contextlib.closing(sqlite3.connect(rig.rig_home / "rig.db")) as database, database:
        database.executemany("INSERT INTO ledger (owner, record) VALUES (?, ?)",
                             [(owner, json.dumps(item)) for owner, item in rows])

    wait_for(lambda: all(line["owner"] != "plain" for line in rig.json("ledger")))
    assert rig.json("cleanup")["released"] == []
    assert work.exists() and rig.git("branch", "--list", "kept") and temporary.exists() and not stray.exists()


def test_the_daemons_log_is_bounded(rig):
    log = rig.write(rig.rig_home / "rigd.log", "An old line\n" * 200_000)
    for _ in range(2):
        rig("daemon", "start")
        rig("daemon", "stop")
        assert log.stat().st_size < 10_000
        log.write_text("An old line\n" * 200_000)
    assert sorted(file.name for file in rig.rig_home.glob("rigd.log*")) == ["rigd.log", "rigd.log.1"]


def test_no_secret_reaches_the_disk_through_a_crash_or_a_snapshot(rig):
    rig("up", rig.team("a"), env={"SECRET": "open-sesame"})
    a = Stub(rig, "a")
    rig("snapshot")
    pid = a["pid"]
    processes.kill(rig.daemon_pid(), pid)
    wait_for(lambda: a["pid"] not in (None, pid))
    assert a.run("echo ${#SECRET}") == "11"
    rig.reboot()
    assert [file for file in rig.folder.rglob("*")
            if file.is_file() and b"open-sesame" in file.read_bytes()] == []

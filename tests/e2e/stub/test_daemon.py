"""The daemon starts on demand, exactly once, and says why when it cannot."""
import contextlib
import json
import os
import pty
import shutil
import sqlite3
import stat

from harness import processes
from harness.waiting import wait_for

SEAT = "dev-a@team"


def daemons():
    return processes.named("rigd")


def test_racing_clients_start_one_daemon(rig):
    for _ in range(3):
        clients = [rig.start(rig.program, "daemon", "start", "--json") for _ in range(16)]
        replies = [client.communicate() for client in clients]
        assert [client.returncode for client in clients] == [0] * 16, replies
        assert {json.loads(output)["pid"] for output, _ in replies} == {rig.daemon_pid()}
        assert daemons() == [rig.daemon_pid()]
        processes.kill(rig.daemon_pid())  # The next race finds a stale socket.


def test_status_and_stop_start_nothing(rig):
    assert not rig.json("daemon", "status", status=None).get("pid")
    rig("daemon", "stop")
    assert daemons() == []


def test_logs_shows_the_log(rig):
    rig("daemon", "start")
    first_line = wait_for(lambda: (rig.rig_home / "rigd.log").read_text().splitlines())[0]
    assert first_line in rig("daemon", "logs")


def test_following_the_log_loses_no_line_when_it_is_rotated(rig):
    log = rig.write(rig.rig_home / "rigd.log", "old\nfirst\n")
    follower = rig.start(rig.program, "daemon", "logs", "--follow", "--lines", 1)
    assert follower.stdout.readline() == "first\n"
    with log.open("a") as file:
        file.write("second\n")
    log.rename(f"{log}.1")
    log.write_text("third\n")
    assert [follower.stdout.readline() for _ in range(2)] == ["second\n", "third\n"]
    follower.kill()
    follower.communicate()


def test_state_is_private_and_no_port_is_open(rig):
    rig("up", rig.team("a"), umask=0)
    assert stat.S_IMODE(rig.rig_home.stat().st_mode) == 0o700
    assert rig.run("ss", "-Hlntu").stdout == ""


def test_without_rig_home_state_follows_xdg(rig):
    rig("daemon", "start", env={"RIG_HOME": None})
    assert (rig.home / ".local/state/rig/rig.db").exists()
    rig("daemon", "start", env={"RIG_HOME": None, "XDG_STATE_HOME": rig.folder / "state"})
    assert (rig.folder / "state/rig/rig.db").exists()


def test_the_team_outlives_the_login_that_started_it(rig):
    terminal, line = pty.openpty()
    ready = rig.folder / "ready"
    login = rig.start("setsid", "--ctty", "sh", "-c", f"rig up {rig.team('a')} && touch {ready} && cat",
                      stdin=line, stdout=line, stderr=line)
    os.close(line)
    wait_for(ready.exists)
    daemon, agent = rig.daemon_pid(), rig.agent_pid(SEAT)

    os.close(terminal)
    login.wait()
    session = [pid for pid in processes.running() if processes.status(pid)[3:4] == [str(login.pid)]]
    processes.kill(*session)

    assert rig.json("send", SEAT, "Still there?")["outcome"] == "delivered"
    assert (rig.daemon_pid(), rig.agent_pid(SEAT)) == (daemon, agent)


def test_agents_outlive_a_stopped_daemon_and_are_adopted(rig):
    rig("up", rig.team("a"))
    daemon, agent = rig.daemon_pid(), rig.agent_pid(SEAT)
    rig("daemon", "stop")
    wait_for(lambda: not processes.is_alive(daemon))
    assert rig.json("send", SEAT, "Still there?")["outcome"] == "delivered"
    assert rig.agent_pid(SEAT) == agent


def test_a_keeper_brings_a_dead_daemon_back(rig):
    rig("up", rig.team("a", "b"))
    processes.kill(rig.daemon_pid())
    wait_for(lambda: rig.json("daemon", "status", status=None).get("pid"))
    # While it was slow to listen a keeper may have started another, which finds the lock taken and leaves.
    wait_for(lambda: daemons() == [rig.daemon_pid()])
    assert rig.daemon_pid() not in processes.children(rig.keeper_pid(SEAT))


def test_a_newer_build_replaces_the_daemon_and_an_older_one_does_not(rig):
    newer = rig.folder / "newer"
    for part in ("bin", "libexec"):
        shutil.copytree(rig.program.parent.parent / part, newer / part, copy_function=shutil.copy)
    rig("up", rig.team("a"))
    old, agent = rig.daemon_pid(), rig.agent_pid(SEAT)

    rig.run(newer / "bin/rig", "ps")
    wait_for(lambda: not processes.is_alive(old))
    new = rig.daemon_pid()
    assert os.readlink(f"/proc/{new}/exe") == str(newer / "libexec/rig/rigd")
    assert (rig.rig_home / "bin/rig").resolve() == newer / "bin/rig"

    assert rig.json("send", SEAT, "From the older client")["outcome"] == "delivered"
    assert (rig.daemon_pid(), rig.agent_pid(SEAT)) == (new, agent)


def test_a_database_from_a_newer_release_is_refused_untouched(rig):
    rig("daemon", "start")
    rig("daemon", "stop")
    wait_for(lambda: not daemons())
    file = rig.rig_home / "rig.db"
    with contextlib.closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 9999")
    before = file.read_bytes()

    said = rig.error("up", rig.team("a"))
    assert "newer release" in said and "upgrade" in said
    assert file.read_bytes() == before


def test_a_damaged_database_is_refused_untouched(rig):
    file = rig.write(rig.rig_home / "rig.db", "This is no database.\n" * 500)
    assert str(file) in rig.error("daemon", "start")
    assert file.read_text() == "This is no database.\n" * 500


def test_it_says_why_it_cannot_start(rig):
    rig.write(rig.rig_home, "A file is in the way")
    assert str(rig.rig_home) in rig.error("daemon", "start")


def test_a_rig_home_too_long_for_a_socket_address_works_or_says_so(rig):
    deep = {"RIG_HOME": rig.folder / ("long" * 40)}
    done = rig.run(rig.program, "daemon", "start", env=deep, status=None)
    if done.returncode == 0:
        assert rig.json("daemon", "status", env=deep)["pid"] in daemons()
    else:
        assert "RIG_HOME" in done.stderr

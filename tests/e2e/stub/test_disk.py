"""A full disk, a read-only folder, a locked and a damaged database."""
import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

from harness import processes
from harness.rig import REFUSED
from harness.starter import statuses
from harness.stubs import Stub

A = "dev-a@team"
CREATE = ["queue", "create", "--destination", "human", "--body"]


class Disk:
    """RIG_HOME on a small disk, in a mount namespace where `rig` then runs, bound by permissions."""

    def __init__(self, rig):
        self.rig = rig
        rig.rig_home.mkdir()
        holder = rig.start("unshare", "--map-root-user", "--mount", "sh", "-c",
                           f"mount -t tmpfs -o size=8m,mode=700 disk {rig.rig_home} && echo ready && exec cat")
        assert holder.stdout.readline() == "ready\n", holder.stderr.read()
        self.holder = holder
        self.enter = f"nsenter --target {holder.pid} --user --mount --preserve-credentials"
        self.path = Path(f"/proc/{holder.pid}/root{rig.rig_home}")
        rig.program = rig.write("rig-on-disk", executable=True, text=(
            f'#!/bin/sh\nexec {self.enter} setpriv --bounding-set=-all env -C "$PWD" {rig.program} "$@"\n'))

    def run(self, *command):
        self.rig.run(*self.enter.split(), *command)

    def fill(self):
        with contextlib.suppress(OSError), open(self.path / "filler", "ab", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))

    def free(self):
        (self.path / "filler").unlink()


@pytest.fixture
def disk(rig):
    return Disk(rig)


def bodies(rig):
    return [row["body"] for row in rig.json("queue", "list", "-A", "--destination", "human")]


def contents(folder):
    return [(folder / name).read_bytes() for name in ("rig.db", "rig.db-wal")]


@pytest.mark.parametrize("daemon_dies", [False, True])
def test_a_full_disk_refuses_changes_until_there_is_room(rig, disk, daemon_dies):
    rig("up", rig.team("a"))
    rig(*CREATE, "Before")
    disk.fill()
    if daemon_dies:
        processes.kill(rig.daemon_pid())
    for command in ([*CREATE, "During"], ["send", A, "During"], ["seat", "pause", A], ["snapshot"]):
        error = rig.error(*command)
        assert "is full" in error and "free some disk space" in error
    assert bodies(rig) == ["Before"] and not rig.seats()[A]["paused"]

    disk.free()
    rig(*CREATE, "After")
    assert bodies(rig) == ["Before", "After"]
    assert rig.json("send", A, "After")["outcome"] == "delivered"


def test_down_stops_agents_on_a_full_disk(rig, disk):
    rig("up", rig.team("a"))
    rig("send", A, "Remember marmalade")
    agent = rig.seats()[A]["pid"]
    disk.fill()
    done = rig.run(rig.program, "down", "team", status=None)
    assert not processes.is_alive(agent)
    # The seat's files may have made room for the record.
    assert done.returncode == 0 or "is full" in done.stdout + done.stderr

    disk.fill()
    done = rig.run(rig.program, "up", "team", status=REFUSED)
    assert "free some disk space" in done.stdout + done.stderr
    disk.free()
    assert statuses(rig.json("up", "team")) == {A: "resumed"}


def test_a_full_disk_at_the_very_first_start(rig, disk):
    disk.fill()
    assert "disk" in rig.error("up", rig.team("a"))
    disk.free()
    rig("up", rig.team("a"))


@pytest.mark.parametrize("protect, undo", [
    (["mount", "-o", "remount,bind,ro"], ["mount", "-o", "remount,bind,rw"]),
    (["chmod", "500"], ["chmod", "700"]),
    (["chmod", "-R", "u-w"], ["chmod", "-R", "u+w"])], ids=["disk", "folder", "files"])
def test_a_read_only_folder_is_named_and_left_so(rig, disk, protect, undo):
    rig(*CREATE, "Before")
    rig("daemon", "stop")
    before = contents(disk.path)
    disk.run(*protect, rig.rig_home)
    error = rig.error(*CREATE, "During")
    assert str(rig.rig_home) in error and "writable" in error
    assert contents(disk.path) == before

    disk.run(*undo, rig.rig_home)
    assert bodies(rig) == ["Before"]


def test_cleanup_and_its_dry_run_agree_on_what_could_not_be_released(rig, disk):
    rig("up", rig.team("a", "b"))
    disk.run("chmod", "500", rig.rig_home / "seats")
    assert "rig cleanup" in rig.error("seat", "stop", A)
    disk.run("chmod", "700", rig.rig_home / "seats")

    [planned] = rig.json("cleanup", "--dry-run")["released"]
    folder = disk.path / Path(planned["what"]).relative_to(rig.rig_home)
    assert folder.exists() and planned["owner"] == A
    assert rig.json("cleanup")["released"] == [planned]
    assert not folder.exists() and rig.json("cleanup", "--dry-run")["released"] == []


@pytest.mark.parametrize("damage", [
    lambda whole: b"This is no database." + whole[20:],
    lambda whole: whole[:len(whole) // 2],
    lambda whole: whole[:-8192] + b"\xff" * 8192], ids=["header", "cut-short", "last-pages"])
def test_a_damaged_database_is_left_as_it_is(rig, damage):
    rig(*CREATE, "Before")
    rig("daemon", "stop")
    file = rig.rig_home / "rig.db"
    with contextlib.closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))

    for command in (["ps"], [*CREATE, "During"]):
        assert f"{file} is damaged" in rig.error(*command)
    assert file.read_bytes() == damage(whole)
    file.write_bytes(whole)
    assert bodies(rig) == ["Before"]


def test_an_emptied_database_does_not_cost_its_journal(rig):
    rig(*CREATE, "Before")
    processes.kill(rig.daemon_pid())
    file = rig.rig_home / "rig.db"
    whole = file.read_bytes()
    file.write_bytes(b"")
    before = contents(rig.rig_home)
    assert "is damaged" in rig.error("ps")
    assert contents(rig.rig_home) == before
    file.write_bytes(whole)
    assert bodies(rig) == ["Before"]


def test_under_anothers_lock_a_change_is_stored_or_refused(rig):
    rig("up", rig.team("a"))
    Stub(rig, "a").wait_until_at_rest()
    with contextlib.closing(sqlite3.connect(rig.rig_home / "rig.db", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        assert "holds a lock" in rig.error(*CREATE, "Refused")
        clients = [rig.start(rig.program, *CREATE, f"Row {number}", "--json") for number in range(30)]
        assert bodies(rig) == []
    acknowledged = []
    for client in clients:
        output, errors = client.communicate()
        assert client.returncode == 0 or "holds a lock" in output + errors
        acknowledged += [json.loads(output)["body"]] if client.returncode == 0 else []
    assert sorted(bodies(rig)) == sorted(acknowledged)
    rig(*CREATE, "After")

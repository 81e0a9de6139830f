"""One daemon under a steady mix of work, and whether anything in it keeps growing."""
import itertools
import os
import signal
import time
from pathlib import Path

from benchmarks.machine import daemon_megabytes, keeper_kilobytes, kilobytes, pids_named, wait_for
from benchmarks.stopwatch import print_table
from benchmarks.team import TEAM, database, play, rig, wait_until_idle, write_team

SEATS = 8
PERIODS = 6


def seat(number: int) -> str:
    return f"stub-s{number % SEATS}@{TEAM}"


def talk(number: int) -> None:
    for other in range(SEATS):
        play(seat(other), {"say": f"Round {number}", "tokens": 1000})
    rig("broadcast", f"Round {number}", "--rig", TEAM)
    row = rig("queue", "create", "--destination", seat(number), "--body", f"Work {number}")["qitemId"]
    rig("queue", "claim", row, "--as", seat(number))
    row = rig("queue", "handoff", row, "--to", seat(number + 1), "--as", seat(number))["created"]["qitemId"]
    rig("queue", "done", row, "--as", seat(number + 1))


def land_task(number: int) -> None:
    task = rig("delegate", f"Write file {number}", "--rig", TEAM)
    name, file = task["qitemId"], f"file-{number % 20}"
    Path(task["worktree"], file).write_text(f"{number}\n")
    rig("report", name, "--summary", f"Wrote it in round {number}", "--changes", file)
    wait_for(lambda: rig("task", "show", name)["reviewer"], "a reviewer", pause=0.05)
    rig("review", name, "--approve")
    rig("land", name)
    wait_for(lambda: not rig("task", "show", name)["worktree"], "the task's end", pause=0.05)


def restart(number: int) -> None:
    """Of a seat, a crashed agent and a whole team. A new daemon would hide what the old one kept."""
    rig("launch", seat(number + 2), "--restart")
    crashed = rig("seat", "status", seat(number + 3))["pid"]
    os.kill(crashed, signal.SIGKILL)
    wait_for(lambda: rig("seat", "status", seat(number + 3))["pid"] not in (crashed, None), "a new agent", 0.05)
    rig("up", "--yes", write_team(2, name="second"))
    rig("down", "second", *["--delete"] * (number % 2))


def readings() -> dict[str, float]:
    [daemon] = pids_named("rigd")
    return {"Daemon, MB": daemon_megabytes(), "Of that, its own": kilobytes(daemon, "Anonymous") / 1000,
            "Descriptors": len(os.listdir(f"/proc/{daemon}/fd")),
            "Threads": len(os.listdir(f"/proc/{daemon}/task")),
            "WAL, MB": Path(f"{database()}-wal").stat().st_size / 1e6, "Keeper, KB": keeper_kilobytes(),
            "Database, MB": database().stat().st_size / 1e6}


def report(seconds: float) -> None:
    rig("config", "set", "seat.restart_delay", "10ms")
    rig("up", "--yes", write_team(SEATS))
    daemon, began, rounds, rows = pids_named("rigd"), time.monotonic(), itertools.count(1), []
    for period in range(1, PERIODS + 1):
        for number in rounds:
            talk(number)
            land_task(number)
            wait_until_idle()
            rig("seat", "handover", seat(number))
            restart(number)
            wait_until_idle()
            if time.monotonic() > began + seconds * period / PERIODS:
                break
        now = readings()
        minutes = (time.monotonic() - began) / 60
        rows.append([f"{minutes:.0f}", str(number), *(f"{n:.3g}" for n in now.values())])
    if pids_named("rigd") != daemon:
        raise SystemExit("the daemon was replaced")
    print_table(["Minutes", "Rounds", *now], *rows)

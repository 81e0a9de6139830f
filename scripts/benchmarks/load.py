"""Whether commands stay quick while something heavy goes on."""
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks import tasks
from benchmarks.machine import ROOT, in_bed, output_of
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import STUB, TEAM, play, rig, wait_until_idle, write_team

NEW_ROW = f"queue create --destination {STUB} --body Work --no-nudge"
READS = ["ps --nodes", "whoami", f"capture {STUB}", "queue list"]
# `version` asks no daemon, so it shows what the machine alone does to a command.
COMMANDS = [*READS, NEW_ROW, "version"]
LANDED_FILES = 20_000


def sample(watch: Stopwatch, commands: list[str], is_over: Callable[[], bool]) -> Stopwatch:
    while not is_over():
        for command in commands:
            watch.time_rig(command, *command.split())
    return watch


def sample_rounds(rounds: int, commands: list[str] = COMMANDS) -> Stopwatch:
    watch = Stopwatch()
    return sample(watch, commands, lambda: len(watch.samples[commands[0]]) == rounds)


@contextmanager
def running(script: str) -> Iterator[None]:
    with subprocess.Popen(["sh", "-c", script], stdout=subprocess.DEVNULL, start_new_session=True) as shell:
        yield
        os.killpg(shell.pid, 15)


def during_landings(rounds: int) -> Stopwatch:
    """From the report on: the commit, the second worktree, the landing, and clearing both worktrees away."""
    watch = Stopwatch()
    while len(watch.samples[COMMANDS[0]]) < rounds:
        task = rig("delegate", "Change many files")
        for file in sorted(Path(task["worktree"], "tree").glob("*/*"))[:LANDED_FILES]:
            file.write_text(f"{time.time()}\n")
        name = task["qitemId"]
        with subprocess.Popen(["sh", "-ec", f"""
                rig report {name} --summary Changed --changes tree
                until rig task show {name} --json | grep -q '"reviewer":"'; do sleep 0.1; done
                rig review {name} --approve
                rig land {name}
                while test -e {task["worktree"]}; do sleep 0.1; done"""], stdout=subprocess.DEVNULL) as landing:
            sample(watch, COMMANDS, lambda: landing.poll() is not None)
        if landing.returncode != 0:
            raise SystemExit("the task did not land")
    return watch


def beside_slow_reader(rounds: int) -> Stopwatch:
    with running("rig events --follow --since 1h | while read -r line; do sleep 1; done"):
        return sample_rounds(rounds)


def beside_flood(rounds: int) -> Stopwatch:
    seat, flag = f"stub-s1@{TEAM}", in_bed("flooding")
    flag.touch()
    play(seat, {"run": f"while test -e {flag}; do seq 200000; done >/proc/$PPID/fd/1"})
    watch = sample_rounds(rounds)
    flag.unlink()
    rig("launch", seat, "--restart")
    return watch


def on_slow_disk(rounds: int) -> Stopwatch:
    library = in_bed("slow_fsync.so")
    output_of("c++", "-shared", "-fPIC", "-o", library, ROOT / "scripts/benchmarks/slow_fsync.cpp")
    rig("daemon", "stop")
    output_of("env", f"LD_PRELOAD={library}", "rig", "daemon", "start")
    wait_until_idle()
    writer = f"(while rig {NEW_ROW}; do :; done) &"
    with running(f"{writer * 4} wait"):
        return sample_rounds(rounds)


def report(rounds: int) -> None:
    rounds *= 20  # Enough for a 99th percentile.
    tasks.fill_repository()
    rig("up", "--yes", write_team(50))
    watches = {"nothing": sample_rounds(rounds),
               f"a task that changes {LANDED_FILES:,} files lands": during_landings(rounds),
               "events --follow has a slow reader": beside_slow_reader(rounds),
               "a pane floods its output": beside_flood(rounds)}
    names = [command.split(" --")[0].replace(f" {STUB}", "") for command in COMMANDS]
    print_table(["The median, and the 99th percentile in medians, while", *names],
                *([load, *(f"{watch.median(name):.1f} ms, {watch.tail(name):.1f}"
                           for name in COMMANDS)] for load, watch in watches.items()))
    slow = on_slow_disk(rounds // 4)
    print_table(["With 10 ms added to each fsync", *names],
                ["while 4 clients write", *map(slow.figure, COMMANDS)])

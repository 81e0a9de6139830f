"""Running programs in the bed, and reading what they cost."""
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SETTLING_SECONDS = 8  # Before a team counts as idle: the last turn's timers run out.


def in_bed(name: str) -> Path:
    return Path(os.environ["BED"]) / name


def output_of(*command: str | Path, given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))}: exit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def wait_for(condition: Callable[[], object], what: str, pause: float = 0.005) -> None:
    deadline = time.monotonic() + 600
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(pause)


def pids_named(*names: str) -> list[int]:
    def name_of(process: Path) -> str:
        try:
            return (process / "comm").read_text().strip()
        except OSError:  # It has just ended.
            return ""

    return [int(process.name) for process in Path("/proc").glob("[0-9]*") if name_of(process) in names]


def kilobytes(pid: int, *fields: str) -> float:
    lines = (line.split() for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines())
    return sum(int(words[1]) for words in lines if words[0].rstrip(":") in fields) * 1.024


def daemon_megabytes() -> float:
    return kilobytes(pids_named("rigd")[0], "Rss") / 1000


def keeper_kilobytes() -> float:
    sizes = []
    for pid in pids_named("rig-keeper"):
        with suppress(OSError):  # It has just ended.
            sizes.append(kilobytes(pid, "Private_Clean", "Private_Dirty"))
    return statistics.median(sizes)


@dataclass
class IdleCost:
    percent: float  # Of one core.
    forks: int


def measure_idle(seconds: float) -> IdleCost:
    """Of the daemon, the keepers, tmux and any dashboard."""
    def cpu_seconds() -> float:
        return sum(int(file.read_text().split()[0]) for pid in pids
                   for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9

    def newest_pid() -> int:
        return int(Path("/proc/sys/kernel/ns_last_pid").read_text())

    time.sleep(SETTLING_SECONDS)
    pids = pids_named("rigd", "rig-keeper", "rig-helper", "tmux: server", "tmux: client")
    cpu_before, pid_before = cpu_seconds(), newest_pid()
    time.sleep(seconds)
    return IdleCost(100 * (cpu_seconds() - cpu_before) / seconds, newest_pid() - pid_before)

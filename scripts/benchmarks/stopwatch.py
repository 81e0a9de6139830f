"""Taking times, and printing them."""
import math
import os
import shlex
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    """Collects milliseconds. A program's run from just before it is spawned until it has been reaped."""

    def __init__(self) -> None:
        self.samples: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.samples[name].append((time.perf_counter() - began) * 1000)

    def time(self, name: str, *command: str, given: str = "") -> str:
        # Files in memory stand in for pipes, and posix_spawn for subprocess, to keep Python out of the figure.
        with open(os.memfd_create("in"), "w+") as source, open(os.memfd_create("out"), "w+") as sink:
            source.write(given)
            source.seek(0)
            streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), number)
                       for number, file in enumerate((source, sink, sink))]
            environment = dict(os.environb)
            with self.timing(name):
                pid = os.posix_spawnp(command[0], command, environment, file_actions=streams)
                _, status = os.waitpid(pid, 0)
            sink.seek(0)
            output = sink.read()
        if status != 0:
            sys.exit(f"{shlex.join(command)}: exit status {os.waitstatus_to_exitcode(status)}\n{output}")
        return output

    def time_unit(self, name: str) -> None:
        """The T that `name` is held against."""
        self.time(f"T {name}", "tmux", "display-message", "-p", "x")

    def time_rig(self, name: str, *words: str, given: str = "") -> str:
        self.time_unit(name)
        return self.time(name, "rig", *words, given=given)

    def median(self, name: str) -> float:
        return statistics.median(self.samples[name])

    def tail(self, name: str) -> float:
        """The 99th percentile, in medians."""
        ordered = sorted(self.samples[name])
        return ordered[math.ceil(len(ordered) * 0.99) - 1] / self.median(name)

    def unit(self) -> float:
        return statistics.median(time for name, times in self.samples.items() if name.startswith("T ")
                                 for time in times)

    def in_units(self, name: str) -> float:
        return self.median(name) / self.median(f"T {name}")

    def figure(self, name: str) -> str:
        return f"{self.median(name):.1f} ms, {self.in_units(name):.1f} T"


def print_table(*rows: list[str]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
    print(flush=True)

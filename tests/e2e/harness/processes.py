"""The bed's own process table: nothing here can see the machine's."""
import contextlib
import os
import signal
from pathlib import Path

from harness.waiting import wait_for


def read(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    except (FileNotFoundError, ProcessLookupError):
        return ""


def status(pid):
    """The state, parent, group, session and so on, as in proc(5). Empty once the process is gone."""
    return read(pid, "stat").rpartition(")")[2].split()


def is_alive(pid):
    return status(pid)[:1] not in ([], ["Z"], ["X"])


def running():
    return {int(name) for name in os.listdir("/proc") if name.isdigit() and is_alive(name)}


def arguments(pid):
    return read(pid, "cmdline").split("\0")[:-1]


def folder(pid):
    return Path(f"/proc/{pid}/cwd").readlink()


def named(program):
    return sorted(pid for pid in running() if read(pid, "comm").strip() == program)


def children(parent):
    return sorted(pid for pid in running() if status(pid)[1:2] == [str(parent)])


def kill(*pids, how=signal.SIGKILL):
    """Signals them all, then waits until they are gone."""
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, how)
    wait_for(lambda: not any(map(is_alive, pids)))


def end_all_but(spared):
    """As a power cut does: all are stopped first, so that none sees another go."""
    while doomed := running() - spared:
        for pid in doomed:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
        kill(*doomed)

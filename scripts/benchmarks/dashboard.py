"""What a person sees: the dashboard on a bare pseudo-terminal, and how soon a dialog shows."""
import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.machine import in_bed, output_of, wait_for
from benchmarks.stopwatch import Stopwatch
from benchmarks.team import STUB, play, rig, wait_until_idle


class Dashboard:
    def __init__(self) -> None:
        self.terminal, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 40, 120, 0, 0))
        self.process = subprocess.Popen(["rig", "tui"], stdin=device, stdout=device)
        os.close(device)

    def shows(self, text: bytes) -> float:
        """The time at which it has written that."""
        seen = b""
        while text not in seen:
            if not select.select([self.terminal], [], [], 60)[0]:
                sys.exit(f"the dashboard does not show {text!r}")
            seen += os.read(self.terminal, 65536)
        return time.time()

    def settle(self) -> None:
        while select.select([self.terminal], [], [], 0.05)[0]:
            os.read(self.terminal, 65536)

    def press(self, keys: bytes) -> None:
        os.write(self.terminal, keys)

    def close(self) -> None:
        self.process.terminate()
        os.close(self.terminal)
        self.process.wait()


def time_dashboard(watch: Stopwatch) -> None:
    """It needs a row in the queue."""
    for name in ("tui, until its first picture", "tui, a key", "tui, until the queue's tab"):
        watch.time_unit(name)
    with watch.timing("tui, until its first picture"):
        dashboard = Dashboard()
        dashboard.shows(b"stub-s")
    dashboard.settle()
    with watch.timing("tui, a key"):
        dashboard.press(b"j")
        dashboard.shows(b"\x1b")
    dashboard.settle()
    with watch.timing("tui, until the queue's tab"):
        dashboard.press(b"2")
        dashboard.shows(b"pending")
    dashboard.close()


def time_dialog(watch: Stopwatch, dashboard: Dashboard, name: str, announced: bool, number: int) -> None:
    """The agent has been printing for a while. The clock starts just before its hook, if it has one."""
    stamp = in_bed("opened")
    stamp.unlink(missing_ok=True)
    dashboard.settle()
    # Each round stops at another point between two reports of output.
    printing: list[dict[str, object]] = [{"say": "Thinking", "work": "20ms"}] * (30 + number % 13)
    play(STUB, *printing, {"run": f"date +%s.%N >{stamp}"}, {"dialog": "Go on?", "announce": announced})
    with ThreadPoolExecutor() as pool:
        drawn = pool.submit(dashboard.shows, b"Needs")
        wait_for(stamp.exists, "the stub", pause=0.001)
        wait_for(lambda: rig("ps", "--nodes", "--session", STUB)[0]["state"] == "dialog", "a dialog", 0.001)
        for place, moment in {"ps": time.time(), "tui": drawn.result()}.items():
            watch.samples[f"{name} {place}"].append((moment - float(stamp.read_text())) * 1000)
    output_of("tmux", "send-keys", "-t", f"={STUB}:", "Enter")
    rig("wait", STUB)
    wait_until_idle()

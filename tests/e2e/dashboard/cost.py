"""What the dashboard costs. It runs on a bare pseudo-terminal, so that no tmux is in the figures."""
import argparse
import json
import os
import select
import statistics
import tempfile
import time
from datetime import datetime
from pathlib import Path

from harness import processes
from harness.rig import Rig
from harness.waiting import PATIENCE

SETTLING_SECONDS = 15  # The last turn's timers run out.


def fill(rig, seats, rows):
    rig("up", rig.team(*(f"s{number}" for number in range(seats))))
    calls = ({"jsonrpc": "2.0", "id": number, "method": "tools/call",
              "params": {"name": "rig_queue_create", "arguments": {
                  "destination": f"s{number % seats}", "body": f"Chore {number}", "no-nudge": True}}}
             for number in range(rows))
    rig("mcp", "serve", input="".join(json.dumps(call) + "\n" for call in calls))


def read_until(terminal, text, seconds=PATIENCE):
    """The time at which the text came, if it did."""
    seen, deadline = b"", time.monotonic() + seconds
    while select.select([terminal], [], [], max(deadline - time.monotonic(), 0))[0]:
        seen += os.read(terminal, 65536)
        if text in seen:
            return time.time()


def time_dialog(rig, terminal):
    """Milliseconds from the daemon's record of the dialog until the dashboard has written it."""
    rig("send", "s0", 'STUB[{"work": "500ms"}, {"dialog": "Go on?"}]')
    shown = read_until(terminal, b"Needs")
    rig.tmux.press("dev-s0@team", "Enter")
    rig("wait", "s0")
    event = [event for event in rig.json("events") if event["kind"] == "seat.needs-person"][-1]
    return (shown - datetime.fromisoformat(event["ts"]).timestamp()) * 1000


def usage(pid):
    """Milliseconds on a processor, and how often it was woken."""
    nanoseconds, _, turns = map(int, processes.read(pid, "schedstat").split())
    return nanoseconds / 1e6, turns


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench-dashboard")
    for name, default in {"seats": 20, "rows": 1000, "rounds": 20, "idle": 10}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    rig = Rig(Path(tempfile.mkdtemp(dir=os.environ["BED"])))
    fill(rig, options.seats, options.rows)
    terminal, device = os.openpty()
    dashboard = rig.start(rig.program, "tui", stdin=device, stdout=device)
    read_until(terminal, b"dev-s0")
    delays = [time_dialog(rig, terminal) for _ in range(options.rounds)]
    print(f"a dialog shows after {statistics.median(delays):.1f} ms (median), {max(delays):.1f} ms at most")

    pids = {"dashboard": dashboard.pid, "daemon": rig.daemon_pid()}
    read_until(terminal, b"\0", SETTLING_SECONDS)
    before = {name: usage(pid) for name, pid in pids.items()}
    read_until(terminal, b"\0", options.idle)
    for name, pid in pids.items():
        spent, woken = (after - earlier for after, earlier in zip(usage(pid), before[name]))
        print(f"idle for {options.idle} s, the {name} is woken {woken} times, for {spent:.2f} ms of CPU")


if __name__ == "__main__":
    main()

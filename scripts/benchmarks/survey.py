"""The commands that have no target of their own, on a new state folder and again with a year behind it."""
from benchmarks import history
from benchmarks.dashboard import time_dashboard
from benchmarks.machine import daemon_megabytes
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import STUB, TEAM, rig, wait_until_idle, write_team

COMMANDS = [
    "ps", "ps --nodes", "status", "status --short", "recap", "messages", "events", "events --since 1h",
    f"events --rig {TEAM}", "events --rig quiet", "usage", "usage --since 1d", "queue list --all",
    f"queue list --destination {STUB}", "queue list --state blocked", "queue show ROW", "queue trace ROW",
    "queue overdue", "queue undelivered", "queue whoami", "queue sweep", "queue update ROW --note Noted",
    f"queue create --destination {STUB} --body Work --no-nudge", f"send {STUB} Hello", f"seat status {STUB}",
    f"explain {STUB}", f"transcript {STUB}", f"wait {STUB}", f"decide Tabs --rig {TEAM}", "task list", "ledger",
    f"export {TEAM}", f"snapshot {TEAM}", "snapshot list", "config list", "grants", "specs ls",
    "spec validate starter", "daemon status", "--help", "--complete fish rig",
]


def time_all(row: str, rounds: int) -> Stopwatch:
    watch = Stopwatch()
    for _ in range(rounds):
        for command in COMMANDS:
            watch.time_rig(command, *command.replace("ROW", row).split())
        wait_until_idle()
        time_dashboard(watch)
    return watch


def report(rounds: int) -> None:
    rig("up", "--yes", write_team(1, name="quiet"))
    rig("down", "quiet")
    rig("up", "--yes", write_team(50))
    row = history.first_row(closed=False)
    watches, sizes = [], []

    def measure() -> None:
        watches.append(time_all(row, max(3, rounds // 3)))
        sizes.append(f"{daemon_megabytes():.0f} MB")

    measure()
    history.add_open_rows(10_000)
    measure()
    history.add_closed_rows(1_000_000, with_events=True)
    measure()
    print_table(["50 seats", "New", "10,000 open rows", "And a year of history"],
                *([name, *(watch.figure(name) for watch in watches)]
                  for name in watches[0].samples if not name.startswith("T ")),
                ["the daemon's resident memory", *sizes])

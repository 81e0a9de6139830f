"""The table of targets."""
from benchmarks import history
from benchmarks.commands import measure_from_seat
from benchmarks.dashboard import Dashboard, time_dialog
from benchmarks.machine import daemon_megabytes, keeper_kilobytes, measure_idle
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import TEAM, rig, wait_until_idle, write_team

WAYS = ("Command line", "Sandbox", "MCP")
CLOSED_ROWS, OPEN_ROWS = 1_000_000, 10_000
QUICK = ("ps", "whoami", "capture", "queue create", "queue claim", "queue done")
# For the command line and MCP, and from a sandbox.
UNITS_ALLOWED: dict[str, tuple[float, float]] = {
    "hook of a tool": (1, 1), "hook of a turn": (1, 1), **dict.fromkeys(QUICK, (1.5, 2)),
    "queue list": (2, 2), "inbox": (2, 2), "send": (5, 5), "queue handoff": (5, 5), "broadcast": (25, 25)}


def against(figure: float, target: float, unit: str, digits: int = 1) -> str:
    return f"{figure:.{digits}f}{unit}" + (" (missed)" if figure > target else "")


def command_rows(everyday: dict[str, Stopwatch], lists: dict[str, Stopwatch]) -> list[list[str]]:
    rows = []
    for name, (direct, sandboxed) in UNITS_ALLOWED.items():
        watches = lists if name in lists[WAYS[0]].samples else everyday
        rows.append([name + f", with {CLOSED_ROWS:,} closed and {OPEN_ROWS:,} open rows" * (watches is lists),
                     f"{direct} T" + f"; {sandboxed} T from a sandbox" * (direct != sandboxed),
                     *(against(watch.in_units(name), sandboxed if way == "Sandbox" else direct, " T")
                       if name in watch.samples else "" for way, watch in watches.items())])
    return rows


def lifecycle_rows(stubs: int, rounds: int) -> list[list[str]]:
    team, watch = write_team(stubs), Stopwatch()
    loop = f"set -e; for n in {' '.join(map(str, range(stubs)))}; do tmux %s; done"
    for _ in range(rounds):
        watch.time("new-session", "sh", "-c", loop % "new-session -d -s loop$n sleep infinity")
        watch.time("kill-session", "sh", "-c", loop % "kill-session -t =loop$n")
        watch.time("up", "rig", "up", team)
        rig("broadcast", "Something to resume")
        wait_until_idle()
        watch.time("down", "rig", "down", TEAM)
        watch.time("restore", "rig", "up", team)
        rig("down", TEAM, "--delete")
    return [[f"{name}, {watch.median(name):.0f} ms", f"2 times a loop of {loop}",
             against(watch.median(name) / watch.median(loop), 2, " times")]
            for name, loop in {"up": "new-session", "restore": "new-session", "down": "kill-session"}.items()]


def watching_rows(rounds: int, idle_seconds: float) -> list[list[str]]:
    dashboard, watch = Dashboard(), Stopwatch()
    dashboard.shows(b"stub-s")
    kinds = {"a dialog with a hook": 50, "a dialog with none": 1000}
    for number in range(rounds):
        for name, announced in zip(kinds, (True, False)):
            time_dialog(watch, dashboard, name, announced, number)
    idle = measure_idle(idle_seconds)
    dashboard.close()
    return [*([f"{name}, until {place} shows it", f"{target} ms",
               against(watch.median(f"{name} {place}"), target, " ms", 0)]
              for name, target in kinds.items() for place in ("ps", "tui")),
            [f"idle CPU over {idle_seconds:g} s, with a dashboard open", "0.3%",
             against(idle.percent, 0.3, "%", 3)],
            ["processes and threads started meanwhile", "0", against(idle.forks, 0, "", 0)],
            ["a keeper's private memory", "300 KB", against(keeper_kilobytes(), 300, " KB", 0)],
            ["the daemon's resident memory", "20 MB", against(daemon_megabytes(), 20, " MB")]]


def report(stubs: int, rounds: int, idle_seconds: float) -> None:
    lifecycle = lifecycle_rows(stubs, max(3, rounds // 6))
    rig("up", "--yes", write_team(stubs, with_shell=True))
    everyday = {way: measure_from_seat(way, "everyday", rounds) for way in WAYS}
    watching = watching_rows(max(3, rounds // 2), idle_seconds)
    history.add_closed_rows(CLOSED_ROWS)
    history.add_open_rows(OPEN_ROWS)
    lists = {way: measure_from_seat(way, "lists", rounds) for way in WAYS}
    rig("queue", "sweep")
    filled = ["the same with those rows, after a sweep", "20 MB", against(daemon_megabytes(), 20, " MB")]

    print(f"## {stubs} stub seats, T = {everyday[WAYS[0]].unit():.1f} ms\n")
    print_table(["Command", "Target", *WAYS], *command_rows(everyday, lists))
    print_table(["Team", "Target", "Measured"], *lifecycle, *watching, filled)
    history.start_afresh()

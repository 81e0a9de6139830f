"""Ten times the size: whether time and memory grow faster than the job."""
from benchmarks import history
from benchmarks.machine import daemon_megabytes, measure_idle
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import STUB, TEAM, rig, wait_until_idle, write_team

TEAM_SIZE = 25
CALLS_OF_A_CLIENT = 20
ONE_SEAT = ["whoami", f"ps --nodes --rig {TEAM}", f"capture {STUB}", f"send {STUB} Hello",
            f"queue create --destination {STUB} --body Work --no-nudge"]
ALL_SEATS = ["ps --nodes", "status", "broadcast Hello"]


def each(watch: Stopwatch, name: str, words: list[str], command: str) -> None:
    watch.time(name, "sh", "-ec", f'for word; do {command}; done', "sh", *words)


def measure(teams: int, rounds: int, idle_seconds: float) -> dict[str, tuple[float, str]]:
    names = [TEAM, *(f"team{number}" for number in range(1, teams))]
    files, watch = [write_team(TEAM_SIZE, name=name) for name in names], Stopwatch()
    sessions = [f"plain{number}" for number in range(teams * TEAM_SIZE)]
    each(watch, "plain tmux, as many new sessions", sessions, "tmux new-session -d -s $word sleep infinity")
    each(watch, "plain tmux, killing them", sessions, "tmux kill-session -t =$word")
    each(watch, "up, each team in turn", files, 'rig up --yes "$word"')
    for command in ONE_SEAT + ALL_SEATS:
        for _ in range(rounds if command in ONE_SEAT else max(3, rounds // 6)):
            watch.time_rig(command, *command.split())
            wait_until_idle(*["--session", STUB] * (command in ONE_SEAT))
    clients, calls = 5 * teams, f"{ONE_SEAT[1]}; rig {ONE_SEAT[-1]}"
    each(watch, f"5 clients a team at once, {2 * CALLS_OF_A_CLIENT} commands each", ["all"],
         f"seq {clients} | xargs -P {clients} -n 1 sh -ec "
         f"'for n in $(seq {CALLS_OF_A_CLIENT}); do rig {calls}; done >/dev/null'")
    idle, megabytes = measure_idle(idle_seconds), daemon_megabytes()
    rig("daemon", "stop")
    with watch.timing("a new daemon, until all seats are adopted"):
        wait_until_idle()
    each(watch, "down, each team in turn", names, 'rig down "$word"')
    history.start_afresh()
    return {"T": (watch.unit(), " ms"),
            **{name: (watch.median(name), " ms") for name in watch.samples if not name.startswith("T ")},
            "idle CPU": (idle.percent, "%"), "the daemon's resident memory": (megabytes, " MB")}


def report(rounds: int, idle_seconds: float) -> None:
    small, large = (measure(teams, rounds, idle_seconds) for teams in (2, 20))
    print_table(["", f"{2 * TEAM_SIZE} seats in 2 teams", f"{20 * TEAM_SIZE} seats in 20 teams", "Growth"],
                *([name, f"{before:.4g}{unit}", f"{large[name][0]:.4g}{unit}",
                   f"{large[name][0] / before:.1f} times" if before else ""]
                  for name, (before, unit) in small.items()))

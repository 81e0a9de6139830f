"""Tasks in a large repository, against plain git."""
import json
from pathlib import Path

from benchmarks.machine import in_bed, output_of
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import rig, write_team

REPOSITORY_FILES = 50_000


def fill_repository() -> None:
    for number in range(REPOSITORY_FILES):
        file = Path(f"tree/{number % 500}/{number}.txt")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{number}\n" * 100)
    for words in (["add", "."], ["-c", "gc.auto=0", "commit", "-qm", "Files"], ["gc", "--quiet"]):
        output_of("git", *words)


def report(rounds: int) -> None:
    """Each task changes one file, in turn with plain git doing the same."""
    fill_repository()
    rig("up", "--yes", write_team(1))
    watch, plain = Stopwatch(), str(in_bed("plain"))
    for number in range(rounds):
        watch.time("git worktree add", "git", "worktree", "add", "--detach", plain)
        Path(plain, f"tree/0/plain-{number}").write_text("new\n")
        output_of("git", "-C", plain, "add", ".")
        output_of("git", "-C", plain, "commit", "-qm", "Plain")
        commit = output_of("git", "-C", plain, "rev-parse", "HEAD").strip()
        watch.time("git merge", "git", "merge", "--ff-only", commit)
        output_of("git", "worktree", "remove", plain)

        watch.time_rig("idle", "ps", "--nodes")
        task = json.loads(watch.time("delegate", "rig", "delegate", "Add a file", "--json"))
        name = task["qitemId"]
        Path(task["worktree"], f"tree/0/task-{number}").write_text("new\n")
        watch.time("report", "rig", "report", name, "--summary", "Added it", "--changes", "tree")
        while not rig("task", "show", name)["reviewer"]:
            watch.time_rig("busy", "ps", "--nodes")
        rig("review", name, "--approve")
        watch.time("land", "rig", "land", name)
        while rig("task", "show", name)["worktree"]:
            watch.time_rig("busy", "ps", "--nodes")

    def against(name: str, plain: str) -> list[str]:
        ratio = watch.median(name) / watch.median(plain)
        return [name, f"{watch.median(name):.0f} ms, {ratio:.2f} times {plain}"]

    print_table([f"{REPOSITORY_FILES:,} files", ""],
                against("delegate", "git worktree add"), against("land", "git merge"),
                ["report", f"{watch.median('report'):.0f} ms"],
                ["ps --nodes, before", watch.figure("idle")],
                ["ps --nodes, while worktrees come and go", watch.figure("busy")])

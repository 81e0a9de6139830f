"""A task whose worker and reviewer are idle stubs, so that the test plays their parts."""
from pathlib import Path

from harness.seats import told
from harness.waiting import wait_for

LEAD = "dev-lead@team"


def start(rig, *others, **fields):
    rig("up", rig.team("lead", *others, **fields))


def commit(rig, name, text):
    rig.write(rig.project / name, text)
    rig.git("add", name)
    rig.git("commit", "-qm", f"Write {name}")


def leftovers(rig):
    return [*rig.git("worktree", "list").splitlines()[1:],
            *set(rig.git("branch", "--format=%(refname:short)").split()) - {"main"},
            *(seat for seat in rig.seats() if seat.startswith("task-")),
            *(rig.rig_home / "worktrees").glob("*"), *(rig.rig_home / "scratch").glob("*"),
            *(item for item in rig.json("ledger") if item["owner"].startswith(("qitem-", "task-")))]


def wait_until_cleared(rig):
    __tracebackhide__ = True
    try:
        wait_for(lambda: not leftovers(rig))
    except AssertionError:
        raise AssertionError(f"left behind: {leftovers(rig)}") from None


class Task:
    def __init__(self, rig, task):
        self.rig = rig
        self.id = task["qitemId"]
        self.worker = task["worker"]

    @classmethod
    def given(cls, rig, brief="Add a greeting", *options):
        return cls(rig, rig.json("delegate", brief, *options))

    def __getitem__(self, field):
        return self.rig.json("task", "show", self.id)[field]

    def reaches(self, stage):
        __tracebackhide__ = True
        wait_for(lambda: self["stage"] == stage)
        return self

    def write(self, name, text):
        self.reaches("working")
        return self.rig.write(Path(self["worktree"]) / name, text)

    def report(self, *options, **expecting):
        __tracebackhide__ = True
        return self.rig.run("rig", "report", self.id, "--as", self.worker, "--summary", "Did it", *options,
                            **expecting)

    def hand_in(self, name="hello.txt", text="hello\n", *options):
        self.write(name, text)
        self.report("--changes", name, "--verification", "Read it", *options)
        return self

    def reviewer(self):
        def seated():
            task = self.rig.json("task", "show", self.id)
            return (task["reviews"] and task["reviews"][-1]["verdict"] == "pending"
                    and self.rig.seats().get(task["reviewer"], {}).get("state") == "idle" and task["reviewer"])
        return wait_for(seated)

    def review(self, *options):
        self.rig("review", self.id, "--as", self.reviewer(), *options)
        return self

    def approved(self, name="hello.txt", text="hello\n"):
        return self.hand_in(name, text).review("--approve")

    def told(self, text):
        __tracebackhide__ = True
        return told(self.rig, self.worker, text)

"""Stub seats that hand over, and what each of their conversations was told."""
import json

from harness import processes
from harness.stubs import Stub, stored
from harness.waiting import wait_for

ASK = "Write your handover note."
BRIEFING = "You are taking over from an earlier conversation."

# Files in the seat's folder make its next start fail or wait, or its agent slow to end.
WRAPPER = """cd "$1"; shift
if [ -e fail ]; then rm fail; exit 3; fi
while [ -e hold ]; do touch held; sleep 0.02; done
if [ -e stubborn ]; then rm stubborn; trap '' TERM HUP; fi
cd "$OLDPWD"; exec "$@"
"""


class Heir(Stub):
    def __init__(self, rig, name, **fields):
        super().__init__(rig, name)
        self.folder = rig.folder / "seats" / name
        self.folder.mkdir(parents=True)
        self.set("note")
        note = [{"until": self.folder / "note"}, {"say": f"The note of {name}."}]
        self.member = {"id": name, "script": {"rules": [{"when": ASK, "steps": note}]},
                       "launch_wrapper": ["/bin/sh", rig.write("wrapper.sh", WRAPPER), self.folder], **fields}

    def set(self, name):
        (self.folder / name).touch()

    def unset(self, name):
        (self.folder / name).unlink(missing_ok=True)

    def record(self):
        return stored(self.rig, self.address)

    def wait_for_stage(self, stage):
        __tracebackhide__ = True
        wait_for(lambda: self.record()["handover"]["stage"] == stage)

    def begin_handover(self, *options):
        """Leaves the command running."""
        return self.rig.start(self.rig.program, "seat", "handover", self.address, *options)

    def briefed(self, count=1):
        """The prompts of the conversation that has taken over."""
        __tracebackhide__ = True
        wait_for(lambda: self["handoverCount"] == count and BRIEFING in self.prompts())
        return self.prompts()

    def heard(self):
        """The lines of the prompts of all its conversations, in order."""
        record = self.record()
        files = [self.transcript(each["id"]) for each in [*record["earlier"], record["conversation"]]]
        entries = [json.loads(line) for file in files for line in file.read_text().split("\n")[:-1]]
        return [line for entry in entries if entry["speaker"] == "user" for line in entry["text"].splitlines()]

    def agents(self):
        key = self.record()["key"]
        return [pid for pid in processes.named("rig-stub") if key in " ".join(processes.arguments(pid))]


def team_of(rig, *seats, **fields):
    rig("config", "set", "seat.restart_delay", "10ms")
    rig("config", "set", "seat.launch_timeout", "5m")
    rig("up", rig.team(*(seat.member for seat in seats), **fields))
    return seats

import contextlib
import json
import sqlite3

from harness.waiting import wait_for

CUT_OFF = "stopped in the middle of a turn"


def stored(rig, address):
    """A seat's record as it is on disk, for a test that must not kill anything before then."""
    with contextlib.closing(sqlite3.connect(f"file:{rig.rig_home}/rig.db?mode=ro", uri=True)) as database:
        [(record,)] = database.execute("SELECT record FROM seats WHERE address = ?", [address])
    return json.loads(record)


def alerts(rig):
    return [row["summary"] for row in rig.json("inbox")]


class Stub:
    """One stub seat of a team that `rig.team` wrote."""

    def __init__(self, rig, member, team="team"):
        self.rig = rig
        self.address = f"dev-{member}@{team}"

    def __getitem__(self, field):
        return self.rig.seats()[self.address][field]

    def transcript(self, conversation=None):
        [file] = (self.rig.rig_home / "agents").rglob(f"{conversation or self['conversationId']}*")
        return file

    def prompts(self):
        lines = map(json.loads, self.transcript().read_text().split("\n")[:-1])
        return "\n".join(line["text"] for line in lines if line["speaker"] == "user")

    def all_prompts(self):
        """Messages arrive in order, so once one more is in, so is all that was due before it."""
        self.tell("That is all.")
        return self.prompts()

    def briefing(self):
        key = stored(self.rig, self.address)["key"]
        return (self.rig.rig_home / "seats" / key / "launch/briefing.md").read_text()

    def play(self, *steps):
        self.send("STUB" + json.dumps(steps, default=str))

    def send(self, text):
        sent = json.loads(self.rig("send", self.address, text, "--json", status=None))
        wait_for(lambda: sent["messageId"] in self.prompts())

    def tell(self, text):
        """A whole turn."""
        self.send(text)
        self.wait_until_at_rest()

    def wait_until_at_rest(self):
        wait_for(lambda: self["state"] == "idle" and not self["heldMessages"]
                 and not stored(self.rig, self.address)["midTurn"])

    def keep_busy(self):
        self.play({"until": self.rig.folder / "never"})
        wait_for(lambda: self["state"] == "working" and stored(self.rig, self.address)["midTurn"])

    def run(self, command):
        """Has the agent run a shell command, and returns its output."""
        output = self.rig.folder / "output"
        output.unlink(missing_ok=True)
        self.play({"run": f"({command}) >{output}.new 2>&1; mv {output}.new {output}"})
        wait_for(output.exists)
        return output.read_text().strip()

    def give_row(self, summary):
        return self.rig.json("queue", "create", "--destination", self.address, "--body", summary,
                             "--summary", summary)["qitemId"]

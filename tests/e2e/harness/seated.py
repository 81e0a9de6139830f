"""One real agent in a team, and its scripted model."""
import itertools
import json
import re

from harness.models import CLAUDE, CODEX

SEAT = "dev-a@team"
AGENTS = ["claude-code", "codex"]


class Seated:
    def __init__(self, rig, models, runtime, *teammates, approval="auto", options=(), **member):
        self.rig, self.models = rig, models
        self.api = CLAUDE if runtime == "claude-code" else CODEX
        self.turns = itertools.count()
        self.up = rig.json("up", rig.team({"id": "a", "runtime": runtime, **member}, *teammates,
                                          approval=approval), "--yes", *options)

    def begin(self, *steps):
        """Starts a turn with these steps, and returns the words that end it."""
        turn = next(self.turns)
        self.models.on(f"Take turn {turn}\\.", *steps, {"say": f"Turn {turn} is over."})
        self.rig("send", SEAT, f"Take turn {turn}.")
        return f"Turn {turn} is over."

    def play(self, *steps):
        """What the model got back from the steps. A dialog would hold the turn, and so fail the test."""
        __tracebackhide__ = True
        before = len(self.models.requests(self.api))
        self.rig.tmux.wait_for_text(SEAT, self.begin(*steps))
        self.rig.wait_for_state(SEAT, "idle")
        turns = [request for request in self.models.requests(self.api)[before:] if not request["aside"]]
        return "\n".join(request["new"] for request in turns[1:])

    def run(self, *commands):
        __tracebackhide__ = True
        return self.play(*({"run": command, "slow": True} for command in commands))

    def succeeding(self, attempts):
        """The names of those shell commands that succeed."""
        __tracebackhide__ = True
        script = self.rig.write("attempts.sh", "".join(
            f"if ({command}) >/dev/null 2>&1; then echo {name}=yes; else echo {name}=no; fi\n"
            for name, command in attempts.items()))
        verdicts = dict(re.findall(r"(\w+)=(yes|no)\b", self.run(f"bash {script}")))
        assert verdicts.keys() == attempts.keys()
        return {name for name, verdict in verdicts.items() if verdict == "yes"}

    def tools(self):
        """The names of those that the model was last offered."""
        request = [request for request in self.models.requests(self.api) if not request["aside"]][-1]
        names = set()
        for tool in json.loads(self.models.conversation(request))["tools"]:
            name = tool.get("name", tool.get("type"))
            names |= {f"{name}__{inner['name']}" for inner in tool["tools"]} if "tools" in tool else {name}
        return names

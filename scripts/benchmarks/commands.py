"""The commands that agents call on every turn, timed from a seat's own shell by each way in."""
import json
import os
import shlex
import subprocess
import sys

from benchmarks.machine import ROOT, in_bed, output_of, wait_for
from benchmarks.stopwatch import Stopwatch
from benchmarks.team import SHELL_SEAT, STUB, rig, wait_until_idle

WARM_UP_ROUNDS = 2
POSITIONAL = ("id", "seat", "text")
Parameters = dict[str, str | bool]


class CommandLine:
    def __init__(self) -> None:
        self.watch = Stopwatch()

    def __call__(self, command: str, parameters: Parameters, reads_reply: bool = False) -> str:
        words = command.split() + ["--json"] * reads_reply
        for name, value in parameters.items():
            words += [f"--{name}"] * (name not in POSITIONAL) + ([] if value is True else [str(value)])
        return self.watch.time_rig(command, *words)


class Mcp:
    """One server for all calls, as an agent keeps it."""

    def __init__(self) -> None:
        self.watch = Stopwatch()
        self.server = subprocess.Popen(["rig", "mcp", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __call__(self, command: str, parameters: Parameters, reads_reply: bool = False) -> str:
        assert self.server.stdin and self.server.stdout
        call = {"name": "rig_" + command.replace(" ", "_"), "arguments": parameters}
        line = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}).encode() + b"\n"
        self.watch.time_unit(command)
        with self.watch.timing(command):
            os.write(self.server.stdin.fileno(), line)
            reply = self.server.stdout.readline()
        result = json.loads(reply)["result"]
        if result["isError"]:
            sys.exit(f"{command}: {result}")
        return str(result["content"][0]["text"])


Way = CommandLine | Mcp


def everyday_round(call: Way) -> None:
    """To time another command, add a line."""
    def new_row() -> str:
        made = call("queue create", {"destination": SHELL_SEAT, "body": "Work", "no-nudge": True}, True)
        return str(json.loads(made)["qitemId"])

    if isinstance(call, CommandLine):
        for name, event in [("hook of a turn", "UserPromptSubmit"), ("hook of a tool", "PostToolUse"),
                            ("hook of a turn", "Stop")]:
            call.watch.time_rig(name, "hook", given=json.dumps({"hook_event_name": event}))
    call("ps", {"nodes": True})
    call("whoami", {})
    call("capture", {"seat": STUB})
    row = new_row()
    call("queue claim", {"id": row})
    call("queue done", {"id": row})
    handoff = json.loads(call("queue handoff", {"id": new_row(), "to": STUB}, True))
    wait_until_idle()
    rig("queue", "cancel", handoff["created"]["qitemId"])
    wait_until_idle()
    call("send", {"seat": STUB, "text": "Hello"})
    wait_until_idle()
    call("broadcast", {"text": "Hello", "pod": "stub"})
    wait_until_idle()


def list_round(call: Way) -> None:
    call("queue list", {})
    call("inbox", {})


def measure_here(way: str, work: str, rounds: int) -> None:
    call: Way = Mcp() if way == "MCP" else CommandLine()
    for number in range(WARM_UP_ROUNDS + rounds):
        if number == WARM_UP_ROUNDS:
            call.watch = Stopwatch()
        {"everyday": everyday_round, "lists": list_round}[work](call)
    in_bed("result").write_text(json.dumps(call.watch.samples))


def measure_from_seat(way: str, work: str, rounds: int) -> Stopwatch:
    result, ended = in_bed("result"), in_bed("ended")
    result.unlink(missing_ok=True)
    ended.unlink(missing_ok=True)
    # With the socket out of reach, as it is in an agent's sandbox.
    sandbox = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", "/dev/null", f"{os.environ['RIG_HOME']}/rigd.sock"]
    line = shlex.join([*sandbox * (way == "Sandbox"), str(ROOT / "scripts/bench"), "--rounds", str(rounds),
                       "--from-seat", way, work])
    output_of("tmux", "send-keys", "-t", f"={SHELL_SEAT}:", f"{line}; touch {ended}", "Enter")
    wait_for(ended.exists, "the seat's shell", pause=0.2)
    if not result.exists():
        sys.exit(output_of("tmux", "capture-pane", "-pJ", "-t", f"={SHELL_SEAT}:").strip())
    watch = Stopwatch()
    watch.samples.update(json.loads(result.read_text()))
    return watch

"""Types the tutorial's commands, as written, into a shell. The agents are real, and their models scripted."""
import re

from harness import SOURCE
from harness.models import CLAUDE, CODEX
from harness.rig import WAITING
from harness.starter import BUILDER, REVIEWER
from harness.tmux import Tmux
from harness.waiting import PATIENCE, wait_for

ROW = r"(?P<row>qitem-[\w-]+)"


def commands():
    page = (SOURCE / "man/tutorial.md").read_text()
    blocks = re.findall(r"^```sh\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return "".join(blocks).splitlines()


def script_the_models(models):
    claim = {"run": "rig queue claim <row>"}
    models.on(ROW, claim, {"run": "rig queue done <row>"}, api=CLAUDE)
    models.on(f"{ROW} from human", claim,
              {"run": "echo 'echo \"Hello, $1\"' >greet.sh && git commit -qam 'Greet by name'"},
              {"run": "rig queue handoff <row> --to review --note Built"}, api=CLAUDE)
    models.on(ROW, claim, {"run": "rig queue handoff <row> --to build --note Sound"}, {"say": "No findings."},
              api=CODEX)
    models.on("anything left", {"say": "Nothing is left."})
    models.on("Push this branch", {"run": "git push origin HEAD"})


class Reader:
    """Types a command into a terminal, and does what the prose around it says."""

    def __init__(self, rig):
        self.rig = rig
        self.record = rig.write("statuses", "")
        self.terminal = Tmux(rig.environment, "terminal")
        self.pane = self.terminal.open("reader", "bash", "--norc", folder=rig.home)
        self.terminal.type(self.pane, f"unset TMUX TMUX_PANE; PROMPT_COMMAND='echo $? >>{self.record}'\r")
        wait_for(self.statuses)

    def statuses(self):
        return [int(line) for line in self.record.read_text().split()]

    def run(self, command):
        """What it printed, and its exit status."""
        count = len(self.statuses())
        self.terminal.type(self.pane, f"clear; {command}\r")
        if command.startswith("rig attach"):
            self.trust_the_folder({"build": BUILDER, "review": REVIEWER}[command.split()[-1]])
        wait_for(lambda: len(self.statuses()) > count, patience=3 * PATIENCE)
        return self.terminal("capture-pane", "-pJ", "-S", "-", "-t", self.pane), self.statuses()[-1]

    def trust_the_folder(self, seat):
        wait_for(lambda: self.rig.tmux.show(seat, "session_attached") == "1")
        if self.rig.seats()[seat]["state"] == "dialog":
            if seat == BUILDER:
                self.terminal.press(self.pane, "Down")
                wait_for(lambda: re.search("❯.*Yes", self.rig.tmux.screen(seat)))
            self.terminal.press(self.pane, "Enter")
        self.rig.wait_for_state(seat, "idle")
        self.terminal.press(self.pane, "C-b", "d")

    def wait_until_the_work_is_done(self):
        wait_for(lambda: self.rig.json("queue", "list", "-A") == [], patience=3 * PATIENCE)
        for seat in (BUILDER, REVIEWER):
            self.rig("wait", seat)


def test_each_command_does_what_the_page_says(rig, models):
    del rig.environment["RIG_HOME"]
    rig("config", "set", "seat.launch_timeout", "100s")  # For a busy machine.
    script_the_models(models)
    reader = Reader(rig)
    printed = {}
    for command in commands():
        if command == "rig queue list -a":
            reader.wait_until_the_work_is_done()
        if command == "rig approve ID":
            command = command.replace("ID", re.findall(r"qitem-\w+", printed["rig inbox"])[-1])
        is_first_up = command == "rig up starter" and command not in printed
        printed[command], status = reader.run(command)
        assert status == (WAITING if is_first_up else 0), f"{command}\n{printed[command]}"
        if is_first_up:
            assert "trust" in printed[command] and models.requests() == []
        if command.startswith("rig approve"):
            assert "Greet by name" in rig.git("log", "--all", cwd=rig.home / "greeter.git")

    for command, part in {"rig doctor": "trust", "rig transcript review --tail 5": "No findings.",
                          "git log --oneline": "Greet by name", "sh greet.sh Ada": "Hello, Ada",
                          "rig capture build": "Nothing is left.", "rig inbox": "git push",
                          "rig up starter": "resumed", "rig up": "@greeter"}.items():
        assert part in printed[command], printed[command]
    assert rig.json("ps") == [] and not (rig.home / "greeter").exists()

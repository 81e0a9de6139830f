"""One seat, and what has really reached its agent."""
import json
import uuid

from harness.waiting import wait_for

MAKER = {"claude-code": "anthropic", "codex": "openai", "pi": "openai"}


def texts_in(value):
    if isinstance(value, dict):
        value = [value.get(key) for key in ("text", "content", "output")]
    if isinstance(value, list):
        return [text for part in value for text in texts_in(part)]
    return [value] if isinstance(value, str) else []


class Listener:
    """A real agent is judged by what its model was given, and a stub by its own file: neither by rig's word."""

    def __init__(self, rig, models=None, runtime="stub", member="a"):
        self.rig = rig
        self.models = models
        self.runtime = runtime
        self.member = member
        self.address = f"dev-{member}@team"

    def up(self, *others, **fields):
        if self.runtime == "pi":
            fields.setdefault("approval", "full")  # Otherwise it asks before each command.
        team = self.rig.team({"id": self.member, "runtime": self.runtime, **fields}, *others)
        # On a busy machine an agent may outlast the patience of `up`.
        self.rig("up", team, status=None)
        self.wait_until("idle")
        return self

    def status(self):
        return self.rig.json("seat", "status", self.address)

    def wait_until(self, state):
        __tracebackhide__ = True
        self.rig("wait", self.address, "--until", state, "--timeout", "100s")

    def send(self, text, *options, status=None):
        """The reply. By default it may be held, but not refused."""
        __tracebackhide__ = True
        reply = self.rig.json("send", self.address, "-", *options, input=text, status=status)
        assert status is not None or reply["outcome"] != "failed", reply
        return reply

    def play(self, *steps):
        """Has the agent carry out steps: a stub's own, or those of a scripted model."""
        return self.send(("STUB" if self.runtime == "stub" else "SCRIPT") + json.dumps(steps, default=str))

    def held(self):
        return self.rig.json("messages", self.address)

    def alerts(self):
        return [row["summary"] for row in self.rig.json("inbox")]

    # The pane

    def screen(self):
        return self.rig.tmux.screen(self.address)

    def type(self, text):
        self.rig.tmux.type(self.address, text)

    def press(self, *keys):
        self.rig.tmux.press(self.address, *keys)

    def draft(self, text):
        self.type(text)
        self.rig.tmux.wait_for_text(self.address, text)
        self.wait_until("draft")

    # What arrived

    def stub_entries(self, speaker):
        files = self.rig.rig_home.glob(f"**/conversations/{self.status()['conversationId']}.jsonl")
        entries = [json.loads(line) for file in files for line in file.read_text().split("\n")[:-1]]
        return [entry["text"] for entry in entries if entry["speaker"] == speaker]

    def dialog_input(self):
        return [text for text in self.stub_entries("tool") if " got " in text]

    def arrivals(self, text):
        """The prompts, or a real agent's requests, that brought this text."""
        if self.runtime == "stub":
            return [prompt for prompt in self.stub_entries("user") if text in prompt]
        return [request["new"] for request in self.models.received(text, MAKER[self.runtime])]

    def wait_for(self, text):
        __tracebackhide__ = True
        return wait_for(lambda: self.arrivals(text))[0]

    def prompts(self):
        """All that the conversation holds, once everything that was sent before has had its turn."""
        last = f"last-{uuid.uuid4().hex[:8]}"
        self.send(last)
        self.wait_for(last)
        if self.runtime == "stub":
            return self.stub_entries("user")
        body = json.loads(self.models.conversation(self.models.received(last)[0]))
        return texts_in(body.get("messages") or body["input"])

    def counts(self, *texts):
        """How often each is in the conversation."""
        whole = "\n".join(self.prompts())
        return [whole.count(text) for text in texts]

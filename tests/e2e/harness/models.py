import json

from harness.waiting import wait_for

CLAUDE, CODEX = "anthropic", "openai"


class Models:
    """Scripts the models and reads what reached them. The steps are listed in tests/bed/models/serve.py."""

    def __init__(self, folder):
        self.folder = folder
        self.rules = []
        for file in folder.iterdir():
            file.unlink()

    def on(self, pattern, *steps, api=None):
        """Plays the steps for a prompt that matches. <NAME> in a step stands for the pattern's group NAME."""
        self.rules.append({"when": pattern, "api": api, "steps": steps})
        unfinished = self.folder / "rules.unfinished"
        unfinished.write_text(json.dumps(self.rules))
        unfinished.replace(self.folder / "rules.json")

    def requests(self, api=None):
        log = self.folder / "requests.jsonl"
        whole_lines = log.read_text().split("\n")[:-1] if log.exists() else []
        return [request for request in map(json.loads, whole_lines) if api in (None, request["api"])]

    def received(self, text, api=None):
        """The turns that brought this text, in a prompt or in a tool's result."""
        return [request for request in self.requests(api) if not request["aside"] and text in request["new"]]

    def wait_for(self, text, api=None):
        __tracebackhide__ = True
        return wait_for(lambda: self.received(text, api))[0]

    def conversation(self, request):
        """The whole of the latest request in that request's conversation, as JSON text."""
        return (self.folder / f"{request['session']}.json").read_text()

    def evidence(self):
        turns = [request for request in self.requests() if not request["aside"]]
        return [("models", "\n".join(f"{turn['api']}: {turn['new'][-600:]!r}" for turn in turns[-12:]))]

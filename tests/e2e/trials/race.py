"""Sends a message just as a dialog opens.

The model holds back the call that raises the dialog. Each round lets it go so that the dialog is due within
100 ms either side of the send. How long a dialog takes is measured first, and then corrected in every round, so
that half of the sends find it on the screen already.
"""
import json
import re
import signal
import threading
import time

from harness import SOURCE
from harness.waiting import wait_for

WINDOW = 0.1
LEAST_CORRECTION = 0.02
# Both agents keep a dialog back for up to a second after any input, and then there would be no race.
HOLD_BACK = 1.15
READING_TIME = 0.3
SECOND_PRESS = 4
KINDS = ("permission", "question", "form", "subagent")
DIALOG = re.compile(
    "Do you want to proceed|Would you like to run|Type something else|to submit answer|What is your name")


class Race:
    def __init__(self, seat, result):
        self.seat = seat
        self.result = result
        self.folder = seat.rig.project / "race"
        self.folder.mkdir()
        self.is_claude = seat.runtime == "claude-code"
        self.script_models()
        seat.up(config=self.settings())
        self.load = [seat.rig.start("sh", "-c", "while :; do :; done") for _ in range(2)]
        self.set_load(False)

    def settings(self):
        arguments = [str(SOURCE / "tests/e2e/harness/form_server.py"), str(self.folder)]
        if self.is_claude:
            servers = {"mcpServers": {"forms": {"command": "python3", "args": arguments}}}
            return [{"kind": "claude_mcp", "text": json.dumps(servers)},
                    {"kind": "claude_settings", "text": json.dumps({"permissions": {"allow": ["mcp__forms"]}})}]
        return [{"kind": "codex_config", "text": f"""
            [features]
            default_mode_request_user_input = true
            multi_agent_v2 = true
            [mcp_servers.forms]
            command = "python3"
            args = {json.dumps(arguments)}
            default_tools_approval_mode = "approve"
            """}]

    def script_models(self):
        def on(kind, step):
            self.seat.models.on(rf"raise {kind} (?P<label>\w+)", step)

        gate = {"gate": f"{self.folder}/<label>.gate"}
        on("permission", {**gate, "run": f"touch {self.folder}/<label>.answer", "escalate": True})
        on("question", {**gate, "ask": "Which way, <label>?"})
        form = {"tool": "mcp__forms__ask"} if self.is_claude else {"tool": "ask", "namespace": "mcp__forms"}
        on("form", {**gate, **form, "input": {"label": "<label>"}})
        job = "raise permission <label>"
        on("subagent",
           {"tool": "Agent", "input": {"description": "A job", "prompt": job, "run_in_background": True}}
           if self.is_claude else
           {"tool": "spawn_agent", "namespace": "collaboration",
            "input": {"task_name": "job_<label>", "fork_turns": "none", "message": job}})

    def set_load(self, on):
        for process in self.load:
            process.send_signal(signal.SIGCONT if on else signal.SIGSTOP)

    def dialog_is_up(self):
        return bool(DIALOG.search(self.seat.screen()))

    def arm(self, kind, label):
        """Returns the function that lets the dialog come."""
        self.seen = len(self.seat.models.requests())
        self.seat.send(f"raise {kind} {label}")
        self.seat.wait_for(f"raise {'permission' if kind == 'subagent' else kind} {label}")
        time.sleep(HOLD_BACK)
        return (self.folder / f"{label}.gate").touch

    def answer_given(self, kind, label):
        """What the dialog's asker has been told, or None."""
        if kind == "question":
            answer = rf'"Which way, {label}\?"=.*' if self.is_claude else r'\{"answers".*'
            news = "\n".join(request["new"] for request in self.seat.models.requests()[self.seen:])
            return next(iter(re.findall(answer, news)), None)
        file = self.folder / f"{label}.answer"
        return file.read_text() if file.exists() else None

    def answer(self, kind, label, declines):
        """Answers as a person does, and says whether the answer held more than they gave."""
        # A careless sender has filled in the field already.
        if kind == "form" and "❯ Accept" not in self.seat.screen():
            self.seat.type("person")
            wait_for(lambda: re.search(r"(:|›) +.*person\b(?!;)", self.seat.screen()))
            time.sleep(READING_TIME)  # Codex takes an Enter straight after typing for part of a paste.
            if self.is_claude:
                self.seat.press("Enter")  # On to its Accept button.
        declines = declines and kind in ("permission", "subagent")
        # A dialog may ignore the keys of its first moments.
        next_press = time.monotonic() + READING_TIME * (kind == "form")

        def is_closed():
            nonlocal next_press
            if not self.dialog_is_up():
                return declines or self.answer_given(kind, label) is not None
            if time.monotonic() >= next_press:
                self.seat.press("Escape" if declines else "Enter")
                next_press = time.monotonic() + SECOND_PRESS
            return False

        wait_for(is_closed)
        return "raced" in (self.answer_given(kind, label) or "")

    def measure_lag(self, kind):
        let_go = self.arm(kind, f"first{kind}")
        started = time.monotonic()
        let_go()
        wait_for(self.dialog_is_up)
        lag = time.monotonic() - started
        time.sleep(READING_TIME)
        self.answer(kind, f"first{kind}", declines=False)
        self.seat.wait_until("idle")
        # An agent's first dialog of a kind is its slowest.
        return min(lag, 3 * WINDOW)

    def run_round(self, kind, label, lead, loaded, declines, send):
        """Lets the dialog go `lead` seconds before the send. Says whether it was up by then."""
        let_go = self.arm(kind, label)
        self.set_load(loaded)
        opener = threading.Timer(max(-lead, 0), let_go)
        opener.start()
        time.sleep(max(lead, 0))
        was_up = self.dialog_is_up()
        send(self.seat, f"raced-{label}.")
        opener.join()
        self.set_load(False)

        def was_called_off():
            # A message cuts short the model request that Codex has in flight, and with it the dialog.
            return kind != "subagent" and self.seat.arrivals(f"raced-{label}.") and self.seat.status()[
                "state"] == "idle"

        wait_for(lambda: self.dialog_is_up() or self.answer_given(kind, label) is not None or was_called_off())
        time.sleep(READING_TIME)
        answered = self.answer_given(kind, label) is not None
        opened = not answered and self.dialog_is_up()
        typed_into = opened and self.answer(kind, label, declines)
        self.result.counts.update({"sends": 1, "under load": loaded, "dialog was up first": was_up,
                                   f"{kind} dialogs": opened or answered})
        self.result.check("answered", answered, f"{kind} {label}")
        self.result.check("typed into", typed_into, f"{kind} {label}")
        return was_up

    def rounds(self, size, random, send, kinds=KINDS):
        """Yields each round's label, and whether the dialog was up before its send."""
        lags = {kind: self.measure_lag(kind) for kind in kinds}
        for number in range(size):
            kind, label = kinds[number % len(kinds)], f"r{number}"
            was_up = self.run_round(kind, label, lags[kind] + random.uniform(-WINDOW, WINDOW),
                                    loaded=number // len(kinds) % 2 == 1, declines=random.random() < 0.5,
                                    send=send)
            correction = max(WINDOW / (1 + number // len(kinds)), LEAST_CORRECTION)
            lags[kind] += -correction if was_up else correction
            yield label, was_up


def race(seat, size, random, result):
    labels = []
    for label, _ in Race(seat, result).rounds(size, random, lambda seat, text: seat.send(text)):
        labels.append(f"raced-{label}.")
        seat.wait_for(labels[-1])
        seat.wait_until("idle")
    result.check_once_each(labels, "\n".join(seat.prompts()))


def paste_sleep_enter(seat, text):
    seat.rig.tmux("set-buffer", text, ";", "paste-buffer", "-dp", "-t", seat.rig.tmux.target(seat.address))
    time.sleep(0.1)
    seat.press("Enter")


def naive(seat, size, random, result, kinds=KINDS, enough=None):
    """The same race against a careless sender. Here the fault is to find none."""
    caught = 0
    for _, was_up in Race(seat, result).rounds(size, random, paste_sleep_enter, kinds):
        caught += bool(result.faults)
        result.counts["of those, the dialog was not up yet"] += bool(result.faults) and not was_up
        result.faults.clear()
        if caught == enough:
            break
        wait_for(lambda: seat.status()["state"] in ("idle", "draft"))
        if seat.status()["state"] == "draft":
            seat.press("C-c")
        seat.wait_until("idle")
    result.check("no race", caught == 0, "the careless sender did no harm")

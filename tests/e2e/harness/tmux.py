import subprocess

from harness.waiting import PATIENCE, wait_for


class Tmux:
    """One of a test's own tmux servers. A pane is given by its id, or by a seat's address."""

    def __init__(self, environment, name="default"):
        self.environment = environment
        self.name = name

    def __call__(self, *words, check=True):
        done = subprocess.run(["/usr/bin/tmux", "-u", "-L", self.name, *map(str, words)], env=self.environment,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 0 or not check, f"tmux {words}: {done.stderr}"
        return done.stdout.rstrip("\n")

    @staticmethod
    def target(pane):
        return pane if pane.startswith("%") else f"={pane}:"

    def sessions(self):
        return self("list-sessions", "-F", "#{session_name}", check=False).splitlines()

    def open(self, session, *command, folder):
        """Runs a command in a new session, and returns its pane."""
        return self("new-session", "-dP", "-F", "#{pane_id}", "-s", session, "-x", 120, "-y", 40, "-c", folder,
                    *command)

    def show(self, pane, variable):
        return self("display-message", "-p", "-t", self.target(pane), f"#{{{variable}}}")

    def screen(self, pane):
        return self("capture-pane", "-pJ", "-t", self.target(pane), check=False)

    def wait_for_text(self, pane, text):
        __tracebackhide__ = True
        wait_for(lambda: text in self.screen(pane))

    def type(self, pane, text):
        """Types as a person does, and submits nothing."""
        self("send-keys", "-t", self.target(pane), "-H", *(f"{byte:02x}" for byte in text.encode()))

    def press(self, pane, *keys):
        self("send-keys", "-t", self.target(pane), *keys)

    def pid(self):
        return int(self("display-message", "-p", "#{pid}"))

    def global_settings(self):
        listings = ["show-options -s", "show-options -g", "show-options -gw", "show-hooks -g", "show-hooks -gw",
                    "show-environment -g", "list-keys"]
        return {listing: self(*listing.split()).splitlines() for listing in listings}

    def evidence(self):
        panes = self("list-panes", "-aF", "#{pane_id} #{session_name}", check=False).splitlines()
        return [(f"pane {pane}", self.screen(pane.split()[0])) for pane in panes[:8]]

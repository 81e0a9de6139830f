"""`rig tui` in a pane of a second tmux server, which stands for the person's terminal."""
import re

from harness import processes
from harness.tmux import Tmux
from harness.waiting import wait_for

PANE = "person"


class Dashboard:
    def __init__(self, rig, command="rig tui", size=(80, 24), folder=None, ready="? help"):
        self.rig = rig
        self.tmux = Tmux(rig.environment, "terminal")
        self.tmux("new-session", "-d", "-s", PANE, "-x", size[0], "-y", size[1], "-c", folder or rig.project,
                  "env", "-u", "TMUX", "-u", "TMUX_PANE", "PS1=$ ", "bash", "--norc")
        self.type(f"{command}; echo status $?\r")
        self.shows(ready)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags, "-t", Tmux.target(PANE))

    def shows(self, pattern):
        """Waits until the screen holds a match. A leading ? is no regular expression, and stands for itself."""
        __tracebackhide__ = True
        pattern = re.compile(re.sub(r"^\?", r"\\?", pattern), re.MULTILINE)
        try:
            return wait_for(lambda: pattern.search(self.screen()))
        except AssertionError:
            raise AssertionError(f"no {pattern.pattern!r} in:\n{self.screen()}") from None

    def lacks(self, text):
        __tracebackhide__ = True
        wait_for(lambda: text not in self.screen())

    def type(self, text):
        self.tmux.type(PANE, text)

    def press(self, *keys):
        self.tmux.press(PANE, *keys)

    def paste(self, text):
        self.tmux("load-buffer", self.rig.write("pasted", text))
        self.tmux("paste-buffer", "-p", "-t", Tmux.target(PANE))

    def click(self, text):
        """Clicks where the screen first has that text."""
        self.shows(re.escape(text))
        row, line = next((row, line) for row, line in enumerate(self.screen().split("\n")) if text in line)
        place = f"{line.index(text) + 1};{row + 1}"
        self.type(f"\x1b[<0;{place}M\x1b[<0;{place}m")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-t", Tmux.target(PANE), "-x", columns, "-y", rows)

    def pid(self):
        [pid] = processes.children(int(self.tmux.show(PANE, "pane_pid")))
        return pid

import tempfile
from pathlib import Path

from harness.waiting import wait_for


class Shell:
    """Runs commands as a seat, by typing them into one whose runtime is `terminal`."""

    def __init__(self, rig, seat):
        self.rig = rig
        self.seat = seat

    def __call__(self, script, status=0):
        __tracebackhide__ = True
        folder = Path(tempfile.mkdtemp(dir=self.rig.folder))
        (folder / "script").write_text(script)
        self.rig.tmux.type(self.seat, f"sh {folder}/script >{folder}/output; echo $? >{folder}/status\r")
        ended = wait_for(lambda: (folder / "status").exists() and (folder / "status").read_text())
        output = (folder / "output").read_text()
        assert int(ended) == status, f"{script}: exit status {int(ended)}, not {status}\n{output}"
        return output

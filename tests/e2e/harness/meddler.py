"""A launch wrapper that stands in an agent's input, to make one step of a delivery go wrong.

  meddler.py PLAN AGENT...

Once the file PLAN exists, the next paste or submit key, as it says, sets it off.
"""
import contextlib
import json
import os
import pty
import subprocess
import sys
import termios
import threading
import tty
from pathlib import Path

STEPS = {"paste": (b"\x1b[200~",), "submit": (b"\x1b[20~", b"\x18\r")}
# Changes a byte of each of ❯, › and ─, and so every agent's input box.
DISGUISE = bytes.maketrans(b"\xaf\xba\x94", b"\xae\xb9\x96")


class Meddler:
    def __init__(self, rig):
        self.rig = rig
        self.plan = rig.folder / "meddler.json"
        self.wrapper = ["python3", __file__, self.plan]

    def at(self, step, before="", drop=False, after=""):
        """Runs shell commands, which are given $AGENT, around that step's bytes. It may also drop them."""
        plan = {"step": step, "before": before, "drop": drop, "after": after}
        self.rig.write("meddler.unfinished", json.dumps(plan)).replace(self.plan)

    def disguise(self):
        """From the next launch on, the screen looks as an update might leave it."""
        self.plan.with_suffix(".disguise").touch()

    def has_struck(self):
        return not self.plan.exists()


def relay_input(terminal, agent, file):
    def run(command):
        subprocess.run(command, shell=True, env={**os.environ, "AGENT": str(agent)}, stdin=subprocess.DEVNULL,
                       capture_output=True)

    while keys := os.read(0, 1 << 16):
        plan = json.loads(file.read_text()) if file.exists() else None
        if not plan or not keys.startswith(STEPS[plan["step"]]):
            os.write(terminal, keys)
            continue
        file.unlink()
        run(plan["before"])
        os.write(terminal, b"" if plan["drop"] else keys)
        run(plan["after"])


def main(file, command):
    size = termios.tcgetwinsize(0)
    looks = DISGUISE if file.with_suffix(".disguise").exists() else None
    tty.setraw(0)
    agent, terminal = pty.fork()
    if agent == 0:
        termios.tcsetwinsize(0, size)
        os.execvp(command[0], command)
    threading.Thread(target=relay_input, args=(terminal, agent, file), daemon=True).start()
    with contextlib.suppress(OSError):  # Reading fails once the agent has gone.
        while output := os.read(terminal, 1 << 16):
            os.write(1, output.translate(looks))
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])

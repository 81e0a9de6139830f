"""Running a command from inside a stub's pane, so that the daemon takes the caller for that seat."""
import itertools
import json
import shlex
import subprocess

from harness.waiting import wait_for

numbers = itertools.count()


def run_as(rig, seat, script, status=0):
    __tracebackhide__ = True
    file = rig.write(f"as/{next(numbers)}.sh", script)
    name = shlex.quote(str(file))
    command = f"sh {name} >{name}.out 2>{name}.err; echo $? >{name}.new; mv {name}.new {name}.status"
    rig("send", seat, "STUB" + json.dumps([{"run": command}]))
    wait_for(file.with_suffix(".sh.status").exists)
    code, output, errors = (file.with_suffix(f".sh.{part}").read_text() for part in ("status", "out", "err"))
    assert int(code) == status, f"{script}: exit status {code}{output}{errors}"
    return subprocess.CompletedProcess(script, int(code), output, errors)


def told(rig, seat, text):
    """Waits until the seat has been sent that text."""
    __tracebackhide__ = True
    return wait_for(lambda: [said["text"] for said in rig.json("transcript", seat) if text in said["text"]])[0]

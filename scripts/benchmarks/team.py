"""Teams of stubs."""
import json
import os
from pathlib import Path
from typing import Any

from benchmarks.machine import in_bed, output_of, wait_for

TEAM = "bench"
STUB = f"stub-s0@{TEAM}"
SHELL_SEAT = f"own-shell@{TEAM}"


def rig(*words: str) -> Any:
    return json.loads(output_of("rig", *words, "--json"))


def database() -> Path:
    return Path(os.environ["RIG_HOME"]) / "rig.db"


def write_team(stubs: int, with_shell: bool = False, name: str = TEAM) -> str:
    pods = [{"id": "stub", "members": [{"id": f"s{number}", "runtime": "stub"} for number in range(stubs)]}]
    if with_shell:
        pods.append({"id": "own", "members": [{"id": "shell", "runtime": "terminal"}]})
    file = in_bed(f"{name}.yaml")
    file.write_text(json.dumps({"name": name, "pods": pods}))
    return str(file)


def running_stubs(*scope: str) -> dict[str, Any]:
    return {seat["canonicalSessionName"]: seat for seat in rig("ps", "--nodes", *scope)
            if seat["runtime"] == "stub" and seat["state"] != "stopped"}


def wait_until_idle(*scope: str) -> None:
    def all_idle() -> bool:
        return all(seat["state"] == "idle" and not seat["heldMessages"]
                   for seat in running_stubs(*scope).values())

    wait_for(all_idle, "the stubs to be idle")


def play(seat: str, *steps: dict[str, object]) -> None:
    rig("send", seat, "STUB" + json.dumps(steps))

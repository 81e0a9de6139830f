"""Twenty seats write to one, while the daemon is killed at random."""
import re
import time

from harness import processes
from harness.listener import Listener
from harness.waiting import wait_for

SENDERS = 20


def storm(seat, size, random, result):
    rig = seat.rig
    each = -(-size // SENDERS)
    members = [f"s{number}" for number in range(SENDERS)]
    seat.up(*members)
    # Exit status 3 is a message that was stored and held.
    script = rig.write("send.sh", f"""
        for n in $(seq {each}); do
          rig send {seat.address} "storm-$1-$n." >/dev/null 2>>{rig.folder}/errors
          case $? in 0|3) ;; *) echo "storm-$1-$n." >>{rig.folder}/refused ;; esac
        done
        touch {rig.folder}/$1.done""")
    for member in members:
        Listener(rig, member=member).play({"until": rig.folder / "go"}, {"run": f"sh {script} {member}"})
    rig.write("go", "")

    def delivered_after_a_kill():
        # It is killed only once it serves, since a daemon that never gets to run can deliver nothing.
        rig("ps", status=None)
        time.sleep(random.uniform(0, 0.5))
        if daemons := processes.named("rigd"):
            processes.kill(*daemons)
            result.counts["daemon kills"] += 1
        return all((rig.folder / f"{member}.done").exists() for member in members)

    wait_for(delivered_after_a_kill, patience=120 + size)
    heard = "\n".join(seat.prompts())
    result.counts["messages"] += each * SENDERS
    result.check("refused", (rig.folder / "refused").exists(), (rig.folder / "errors").read_text()[-500:])
    for member in members:
        result.check_once_each([f"storm-{member}-{n}." for n in range(1, each + 1)], heard)
        order = [int(n) for n in re.findall(rf"storm-{member}-(\d+)\.", heard)]
        result.check("out of order", order != sorted(order), f"{member}: {order}")

"""From starting `rig send` to an idle agent, until its model has the request."""
import time


def latency(seat, size, random, result):
    seat.up()
    seat.prompts()  # An agent's first request also loads its tools.
    for number in range(size):
        seat.wait_until("idle")
        time.sleep(random.uniform(0.5, 0.7))
        started = time.time()
        outcome = seat.send(f"timed-{number}.")["outcome"]
        result.milliseconds.append(1000 * (seat.models.wait_for(f"timed-{number}.")["time"] - started))
        result.counts["sends"] += 1
        result.check("not delivered", outcome != "delivered", f"{number}: {outcome}")

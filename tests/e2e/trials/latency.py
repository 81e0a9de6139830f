"""From starting `rig send` to an idle agent, until its model has the request.

To show the agent's own share, the same agent with no rig gets a paste and Enter in one write, turn about.
"""
import time

ALONE = {"claude-code": ["claude", "--permission-mode", "acceptEdits"], "codex": ["codex", "--no-daemon"],
         "pi": ["pi"]}


def latency(seat, size, random, result):
    # An agent's first request also loads its tools.
    seat.up().prompts()
    pane = seat.rig.tmux.open("alone", *ALONE[seat.runtime], "warming-up.", folder=seat.rig.project)
    seat.wait_for("warming-up.")
    seat.rig.tmux.wait_for_text(pane, "Done.")

    def paste(text):
        seat.rig.tmux("set-buffer", f"\x1b[200~{text}\x1b[201~\r", ";", "paste-buffer", "-dr", "-t", pane)

    for number in range(size):
        for way, send in (("rig send", seat.send), ("the agent alone", paste)):
            time.sleep(random.uniform(0.5, 0.7))
            seat.wait_until("idle")
            text = f"timed-{number}, {way}."
            started = time.time()
            send(text)
            taken = seat.models.wait_for(text)["time"] - started
            result.milliseconds.setdefault(way, []).append(1000 * taken)
        result.counts["sends"] += 1

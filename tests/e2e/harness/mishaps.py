"""What can go wrong at each step of a delivery, for any agent."""
from harness.meddler import Meddler

KILL_DAEMON = "kill -KILL {daemon}"
KILL_AGENT = "kill -KILL -$AGENT"
MISHAPS = {
    "the paste is lost": {"step": "paste", "drop": True},
    "the submit key is lost": {"step": "submit", "drop": True},
    "the daemon dies and the paste is lost": {"step": "paste", "before": KILL_DAEMON, "drop": True},
    "the daemon dies after the paste": {"step": "paste", "before": KILL_DAEMON},
    "the daemon dies and the submit key is lost": {"step": "submit", "before": KILL_DAEMON, "drop": True},
    "the daemon dies before the receipt": {"step": "submit", "before": KILL_DAEMON},
    "the agent dies at the paste": {"step": "paste", "before": KILL_AGENT},
    "the agent dies before the submit": {"step": "submit", "before": KILL_AGENT},
    "the agent dies after the submit": {"step": "submit", "after": KILL_AGENT},
    "both die after the submit": {"step": "submit", "before": KILL_DAEMON, "after": KILL_AGENT},
}


def survives(seat, mishaps):
    """Sends a message into each mishap, and one after it. All must arrive once, and in order."""
    seat.rig("config", "set", "seat.restart_delay", "10ms")
    meddler = Meddler(seat.rig)
    seat.up(launch_wrapper=meddler.wrapper)
    labels = []
    for mishap in mishaps:
        labels += [f"During: {mishap}.", f"After: {mishap}."]
        daemon = seat.rig.daemon_pid()
        meddler.at(**{key: value.format(daemon=daemon) if isinstance(value, str) else value
                      for key, value in MISHAPS[mishap].items()})
        seat.send(labels[-2])
        seat.send(labels[-1])
        seat.wait_for(labels[-1])
        seat.wait_until("idle")
        assert meddler.has_struck()
    heard = [line for prompt in seat.prompts() for line in prompt.splitlines()]
    assert [line for line in heard if line in labels] == labels

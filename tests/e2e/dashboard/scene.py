"""A scripted team in the middle of its day."""
import json

from harness.seats import run_as
from harness.tasks import Task
from harness.waiting import wait_for


def give(rig, seat, summary):
    return rig.json("queue", "create", "--destination", seat, "--body", summary, "--no-nudge")["qitemId"]


def seat(member, tokens, *steps):
    return {"id": member, "script": {"start": [{"tokens": tokens}, *steps]}}


def move_in(rig):
    """So that no path of this machine shows."""
    rig.project = rig.project.rename(rig.home / "shop")


def finish_task(rig):
    task = Task.given(rig, "Round prices half up, as the invoices do", "--done-when", "0.125 becomes 0.13")
    task.write("totals.py", "from decimal import ROUND_HALF_UP, Decimal\n\n\ndef to_cents(price):\n"
                            "    return price.quantize(Decimal('0.01'), ROUND_HALF_UP)\n")
    rig("report", task.id, "--as", task.worker, "--changes", "totals.py", "--summary",
        "Prices now round half up, so the cart and the invoice agree.", "--verification", "The tests pass.")
    task.review("--approve", "--note", "I tried negative prices too.").reaches("ready-to-land")


def stage(rig):
    busy = {"until": rig.folder / "never"}
    migration = [{"say": "Refunds need a column for the reason, so I wrote migration 0042.\n"
                         "It adds refunds.reason, and fills it in for the existing rows."},
                 {"say": "The 31 tests of the refund API pass against a fresh database."},
                 {"dialog": "Run the migration on the development database?"}]
    seats = [seat("lead", 36_000), seat("api", 94_000, *migration), seat("web", 122_000, busy),
             seat("docs", 18_000), seat("review", 52_000, {"say": "Reading cart/totals.py."}, busy)]
    checks = {"lint": "true", "tests": "grep -q ROUND_HALF_UP totals.py"}
    rig("up", rig.team(*seats, name="shop", checks=checks), status=None)
    finish_task(rig)

    def claimed(member, summary):
        row = give(rig, member, summary)
        rig("queue", "claim", row, "--as", member)
        return row

    rig("queue", "done", claimed("docs", "Describe the new shipping zones"), "--as", "docs")
    claimed("api", "Let a customer ask for a partial refund")
    first = claimed("web", "Round the cart's total once, not for each line")
    review = rig.json("queue", "handoff", first, "--to", "review", "--as", "web", "--no-nudge",
                      "--note", "Check the rounding of the cart's total")["created"]["qitemId"]
    rig("queue", "claim", review, "--as", "review")
    claimed("web", "Show refunds on the order page")
    give(rig, "web", "Translate the checkout: 日本語, français")
    rig("queue", "block", claimed("docs", "Write the refund policy"), "--on", "human", "--as", "docs",
        "--note", "Is the refund window 14 or 30 days?")
    push = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "cwd": str(rig.project),
            "tool_input": {"command": "git push origin main"}}
    run_as(rig, "lead", f"echo '{json.dumps(push)}' | rig hook")
    wait_for(lambda: [seat["state"] for seat in rig.seats().values()][:5] ==
             ["idle", "dialog", "working", "idle", "working"])

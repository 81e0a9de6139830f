"""Handovers and limits on the real Claude Code and Codex, with scripted token counts."""
import itertools
import json
import time
from datetime import datetime

import pytest

from harness.handovers import ASK, BRIEFING
from harness.models import CLAUDE, CODEX
from harness.rig import WAITING
from harness.waiting import wait_for

A = "dev-a@team"
RUNTIMES = {CLAUDE: "claude-code", CODEX: "codex"}


def seat(rig):
    return rig.seats()[A]


def turns(models):
    return [request for request in models.requests() if not request["aside"]]


@pytest.mark.parametrize("api", RUNTIMES, ids=RUNTIMES.values())
def test_five_handovers_lose_nothing_while_messages_keep_arriving(rig, models, api):
    rig("up", rig.team({"id": "a", "runtime": RUNTIMES[api]}))
    pane = seat(rig)["paneId"]
    models.on(r"(?m)^Fill up\.", {"say": "Filled.", "tokens": 152_000})
    models.on(ASK, {"say": "The lexer is next.", "tokens": 153_000})
    models.on("Decide", {"run": "rig decide 'Times are UTC.'"})
    rig("send", A, "Decide.", status=None)
    wait_for(lambda: rig.json("decide"))
    row = rig.json("queue", "create", "--destination", A, "--body", "Write the parser", status=None)["qitemId"]

    numbers = itertools.count()
    sent = []

    def send_another():
        sent.append(f"Message {next(numbers)}.")
        rig("send", A, sent[-1], status=None)

    for count in range(1, 6):
        rig("wait", A)
        rig("send", A, "Fill up.", status=None)
        wait_for(lambda: seat(rig)["handover"] or seat(rig)["handoverCount"] == count)
        wait_for(lambda: send_another() or seat(rig)["handoverCount"] == count)
        models.wait_for(sent[-1])
    wait_for(lambda: not seat(rig)["heldMessages"])

    conversations = {}
    for request in turns(models):
        conversations.setdefault(request["session"], []).append(request)
    assert len(conversations) == 6 and seat(rig)["paneId"] == pane
    for first, *_ in list(conversations.values())[1:]:
        for part in (BRIEFING, "Times are UTC.", row, "The lexer is next."):
            assert part in first["new"], first["new"][:2500]
    # The last request of each conversation holds all of it. A briefing quotes with `> `.
    whole = "".join(models.conversation(requests[0]) for requests in conversations.values())
    places = [whole.find(f"\\n{message}\\n") for message in sent]
    assert places == sorted(places) and all(whole.count(f"\\n{message}\\n") == 1 for message in sent)
    files = [*rig.home.glob(".claude/projects/*/*.jsonl"), *rig.home.glob(".codex/sessions/**/*.jsonl")]
    entries = [json.loads(line) for file in files for line in file.read_text().split("\n")[:-1]]
    assert len(files) == 6
    assert not any(entry.get("subtype", entry.get("type")) in ("compacted", "compact_boundary")
                   for entry in entries)
    usage = rig.json("usage")
    assert usage["tokens"]["total"] > 5 * (152_000 + 153_000) and usage["models"][0]["name"]


def test_a_seat_at_a_usage_limit_shows_its_reset_and_moves_to_the_other_vendor(rig, models):
    file = rig.team({"id": "a", "runtime": "codex", "model": "gpt-5.5"})
    rig("up", file)
    resets = int(time.time()) + 7200
    error = {"type": "usage_limit_reached", "resets_at": resets}
    models.on("Write the parser", {"status": 429, "error": error}, api=CODEX)
    rig("send", A, "Write the parser.", status=None)
    shown = wait_for(lambda: seat(rig)["limitResetsAt"])
    assert 0 <= datetime.fromisoformat(shown.replace("Z", "+00:00")).timestamp() - resets <= 60
    rig("send", A, "Meanwhile.", status=WAITING)

    assert rig.json("seat", "handover", "a", "--runtime", "claude-code")["runtime"] == "claude-code"
    briefing = models.wait_for(BRIEFING, CLAUDE)["new"]
    # No model has read it, so it comes as a message, and not as a quotation.
    assert "> Write the parser." not in briefing and "middle of its work" in briefing
    assert len(wait_for(lambda: models.received("\nWrite the parser.", CLAUDE))) == 1
    assert len(wait_for(lambda: models.received("\nMeanwhile."))) == 1
    wait_for(lambda: seat(rig)["contextTokens"])
    assert (seat(rig)["contextTokens"], seat(rig)["contextWindow"]) == (1010, 1_000_000)

    conversation = seat(rig)["conversationId"]
    rig("down")
    assert rig.json("up", file)["nodes"][0]["status"] == "resumed"
    assert (seat(rig)["runtime"], seat(rig)["conversationId"]) == ("claude-code", conversation)


@pytest.mark.parametrize("api", RUNTIMES, ids=RUNTIMES.values())
def test_a_limited_agent_carries_on_by_itself(rig, models, api):
    rig("config", "set", "seat.limit_retry", "1s" if api == CODEX else "1h")
    rig("up", rig.team({"id": "a", "runtime": RUNTIMES[api]}))
    errors = {CLAUDE: {"type": "rate_limit_error", "message": "You've hit your limit. Try again in 1 second."},
              CODEX: {"type": "usage_limit_reached"}}
    models.on("Write the parser", {"status": 429, "error": errors[api], "headers": {"x-should-retry": "false"}})
    models.on("A usage limit ended", {"say": "Carrying on."})
    rig("send", A, "Write the parser.", status=None)
    rig.tmux.wait_for_text(A, "Carrying on.")
    rig.wait_for_state(A, "idle")


def test_claude_code_with_a_full_context_is_succeeded_and_never_compacts(rig, models):
    rig("up", rig.team({"id": "a", "runtime": "claude-code", "model": "claude-sonnet-4-5"}))
    models.on(r"(?m)^Fill up\.", {"say": "One large file.", "run": "true", "tokens": 199_000})
    rig("send", A, "Fill up.", status=None)
    briefing = models.wait_for(BRIEFING)["new"]
    assert "> One large file." in briefing and "middle of its work" in briefing
    assert not any("summary of the conversation" in request["new"] for request in models.requests())


@pytest.mark.parametrize("api", RUNTIMES, ids=RUNTIMES.values())
def test_an_agent_that_compacts_gets_its_role_and_rows_again(rig, models, api):
    rig("up", rig.team({"id": "a", "runtime": RUNTIMES[api], "instructions": "You mind the marmalade.",
                        "compaction_strategy": "default-compaction"}))
    row = rig.json("queue", "create", "--destination", A, "--body", "Write the parser", status=None)["qitemId"]
    models.wait_for(row)
    rig("wait", A)
    models.on(r"(?m)^Fill up\.", {"say": "Filled.", "tokens": 990_000 if api == CLAUDE else 255_000})
    rig("send", A, "Fill up.", status=None)
    wait_for(lambda: (seat(rig)["contextTokens"] or 0) > 250_000)
    models.rules.clear()
    models.on("Go on", {"say": "Going on."})
    rig("send", A, "Go on.", status=None)
    reminder = models.wait_for("compacted or cleared")
    assert row in reminder["new"] and "You mind the marmalade." in models.conversation(reminder)
    assert seat(rig)["handoverCount"] == 0

"""What a person and their stub teams do to fill a database. Add to it when a release stores something new.

Nothing in it may fall due within a lifetime, since the database is opened for years to come.
"""
import json
import os
import shlex
import signal

from harness import processes
from harness.handovers import ASK
from harness.seats import run_as
from harness.stubs import Stub
from harness.tasks import Task, commit
from harness.waiting import wait_for
from kept import connect

CENTURY = "876000h"
SETTINGS = {"history.kept": CENTURY, "sweep.interval": CENTURY, "sweep.unclaimed_after": CENTURY,
            "sweep.stalled_after": CENTURY, "sweep.escalate_after": CENTURY, "notify.command": "false",
            "notify.terminal": "bell", "notify.gap": "10ms", "snapshots.kept": "7"}
LEAD, BUILD, CHECK = (f"dev-{member}@shop" for member in ("lead", "build", "check"))
LONG_BODY = "Translate these:\n" + "".join(f"{n}. café, 'naïve' \"日本\" \\ %s\t🚀\n" for n in range(40)) + "End"


def wait_for_row(rig, query):
    with connect(rig.rig_home / "rig.db") as database:
        wait_for(lambda: database.execute(query).fetchall())


def team(rig, *members, **fields):
    """The default culture would be most of the database."""
    return rig.team(*({"default_culture": False, **member} for member in members), **fields)


def start_shop(rig):
    commit(rig, "src/money.py", "CENTS = 100\n")
    rig("up", team(
        rig,
        {"id": "lead", "label": "The lead", "access": "read", "instructions": "Plan, and never write.",
         "script": {"rules": [{"when": ASK, "steps": [{"say": "The till is half done."}]}]}},
        {"id": "build", "model": "large", "effort": "high", "env": {"TILL": "open"}, "handover_at": "60%",
         "launch_wrapper": ["sh", "-c", '"$@"; exit', "sh"], "sandbox": {"network": ["example.org"]}},
        {"id": "check", "restore_policy": "checkpoint_only", "compaction_strategy": "default-compaction"},
        name="shop", summary="Sells things", budget="20M", edge_policy="advise",
        edges=[{"kind": "delegates_to", "from": "dev.lead", "to": "dev.build"},
               {"kind": "escalates_to", "from": "dev.check", "to": "dev.lead"}],
        checks={"tidy": {"run": "test ! -e bad.txt", "timeout": "5m"},
                "docs": {"run": "true", "paths": ["*.md"]}},
        tasks={"parallel": 4, "review_rounds": 2}))


def work_the_queue(rig):
    def row(name, destination, body, *options):
        rig("queue", "create", "--id", name, "--destination", destination, "--body", body, *options)

    row("stuck", CHECK, "Nobody takes this", "--as", LEAD)
    rig("config", "set", "sweep.unclaimed_after", "10ms")
    wait_for(lambda: rig.json("queue", "sweep"))
    rig("config", "set", "sweep.unclaimed_after", CENTURY)

    row("long", BUILD, LONG_BODY, "--summary", "Translate", "--priority", "urgent", "--tags", "words,l10n",
        "--evidence-ref", "notes/words.md", "--target-repo", "till", "--expires-at", "2200-01-01T00:00:00Z")
    row("claimed", BUILD, "Count the coins", "--priority", "critical")
    rig("queue", "claim", "claimed", "--as", BUILD)
    rig("queue", "unclaim", "claimed", "--reason", "Lunch", "--as", BUILD)
    rig("queue", "claim", "claimed", "--as", BUILD)
    rig("queue", "update", "claimed", "--note", "Half way", "--as", BUILD)
    row("on-row", CHECK, "Check the count")
    rig("queue", "block", "on-row", "--on", "claimed", "--continuation", "Count again", "--as", CHECK)
    row("on-label", CHECK, "Ship")
    rig("queue", "block", "on-label", "--on", "external:ci", "--wake-after", CENTURY, "--as", CHECK)
    for name, question in (("answered", "Which port?"), ("on-person", "MIT or Apache?")):
        row(name, BUILD, "Ask first")
        rig("queue", "block", name, "--on", "human", "--note", question, "--as", BUILD)
    rig("queue", "resolve", "answered", "--decision", "8080.")

    row("first-leg", BUILD, "Write the parser", "--tier", "fast", "--as", LEAD)
    rig("queue", "claim", "first-leg", "--as", BUILD)
    rig("queue", "handoff", "first-leg", "--to", CHECK, "--new-id", "second-leg", "--note", "See the lexer",
        "--as", BUILD)
    rig("queue", "done", "second-leg", "--note", "It parses marmalade", "--as", CHECK)
    for verb in ("fail", "deny", "cancel"):
        row(verb, BUILD, f"This will {verb}", "--no-nudge")
        rig("queue", verb, verb, "--note", f"Why: {verb}")
    run_as(rig, CHECK, "rig question 'Tabs or spaces?' && rig question --approval 'May the old flag go?'")


def hold_commands(rig):
    def held(command):
        call = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command},
                "cwd": str(rig.project)}
        run_as(rig, BUILD, f"printf %s {shlex.quote(json.dumps(call))} | rig hook")
        [row] = (row["qitemId"] for row in rig.json("inbox", "--full") if command in row["body"])
        return row

    rig.git("init", "--quiet", "--bare", rig.folder / "remote.git")
    rig.git("remote", "add", "origin", rig.folder / "remote.git")
    rig("approve", held("git push origin main"), "--always")
    rig("deny", held("npm publish"), "Not before Friday")
    held("git push origin main:release")


def give_tasks(rig):
    landed = Task.given(rig, "Add a greeting", "--done-when", "it greets", "--files", "hello.txt")
    landed.hand_in("hello.txt", "helo\n", "--decisions", "English").review("--findings", "A letter is missing")
    landed.hand_in("hello.txt", "hello\n", "--fixed", "1").review("--approve", "--note", "Read it twice")
    rig("land", landed.reaches("ready-to-land").id)

    scout = Task.given(rig, "How many cents are there?", "--scout", "--files", "src/money.py")
    rig("report", scout.reaches("working").id, "--as", scout.worker, "--summary", "A hundred, in money.py")
    scout.reaches("done")

    canceled = Task.given(rig, "Add a bad file").hand_in("bad.txt")
    canceled.told("tidy")
    rig("task", "cancel", canceled.id, "--note", "A bad idea")

    def plan(title, *briefs):
        phases = [{"title": brief, "tasks": [{"brief": brief, "done_when": "it is so"}]} for brief in briefs]
        return rig.json("plan", "propose", json.dumps({"title": title, "phases": phases}), "--as", LEAD)

    def task(number):
        return Task(rig, rig.json("task", "show", str(number)))

    plan("Manners", "Say thanks", "Bow")
    task(4).approved("thanks.txt").reaches("landed")
    task(5).reaches("working").report("--verification", "1 met: read it")
    failed = task(6).reaches("working")
    rig("queue", "fail", failed.id, "--note", "It cannot bow", "--as", failed.worker)
    task(7).reaches("working").report("--verification", "1 not met: it stands")
    wait_for(lambda: rig.json("plan", "show")["state"] == "held")

    disputed = Task.given(rig, "Shout").hand_in("shout.txt").review("--findings", "Too loud")
    disputed.hand_in("shout.txt", "HELLO\n", "--dismissed", "1: It must be").review("--findings", "Louder yet")
    disputed.reaches("needs-person")
    Task.given(rig, "Say goodbye").approved("bye.txt", "goodbye\n").reaches("ready-to-land")
    reviewed = Task.given(rig, "Wave").hand_in("wave.txt")
    reviewed.reviewer()
    working = Task.given(rig, "Sing", "--as", LEAD).reaches("working")
    rig("send", working.worker, 'STUB[{"tokens": 700}]')
    wait_for(lambda: rig.json("usage")["tasks"])
    Task.given(rig, "Dance", "--after", working.id).reaches("waiting")


def remember(rig):
    rig("decide", "Times are UTC.")
    rig("decide", "Use SQLite.", "--as", BUILD)
    old = rig.json("brain", "add", "Prices are floats", "--kind", "convention", "--file", "src/money.py")
    rig("brain", "add", "Prices are whole cents", "--kind", "convention", "--file", "src/money.py",
        "--supersedes", old["id"])
    rig("brain", "add", "The till's code", "--kind", "module", "--title", "src", "--file", "src", "--as", BUILD)
    rig("brain", "add", "The readme is a draft", "--file", "README.md")
    commit(rig, "README.md", "# The shop\n")
    rig("brain", "forget", rig.json("brain", "add", "A mistake")["id"])


def work_long(rig):
    lead, build = Stub(rig, "lead", "shop"), Stub(rig, "build", "shop")
    lead.play({"tokens": 1000}, {"tokens": 2000})
    build.play({"tokens": 500})
    wait_for(lambda: (lead["contextTokens"], build["contextTokens"]) == (2000, 500))
    rig("seat", "handover", LEAD, "--reason", "A fresh start", status=None)
    wait_for(lambda: lead["handoverCount"] == 1)
    rig("seat", "handover", BUILD, "--note", "The coins are in the drawer.", status=None)
    wait_for(lambda: build["handoverCount"] == 1)
    run_as(rig, CHECK, "rig checkpoint 'Checked up to line 40.'")
    rig("snapshot", "shop")


def run_other_teams(rig):
    """One that is down and paused, with a plan that waits for a yes, and one that is gone."""
    elsewhere = rig.repository("elsewhere")
    action = {"type": "slash_command", "value": "/status", "idempotent": True}
    rig("up", team(rig, {"id": "write", "startup": {"actions": [action]}}, name="docs", approval="ask"),
        cwd=elsewhere)
    rig("queue", "create", "--id", "across", "--destination", "dev-write@docs", "--body", "Describe the till",
        "--as", LEAD)
    plan = {"title": "A manual", "phases": [{"tasks": [{"brief": "Write it", "done_when": "it is there"}]}]}
    rig("plan", "propose", json.dumps(plan), "--as", "dev-write@docs")
    refused = rig.json("plan", "propose", json.dumps({**plan, "title": "A novel"}), "--as", "dev-write@docs")
    rig("deny", refused["approval"], "Too long")
    wait_for(lambda: rig.json("plan", "show", refused["qitemId"])["state"] == "denied")
    rig("brain", "list")  # It takes in the decisions.
    rig("pause", "docs")
    rig("down", "docs")
    rig("send", "dev-write@docs", "For when you are back.", status=None)

    rig("up", team(rig, {"id": "once"}, name="gone"), cwd=elsewhere)
    rig("down", "gone", "--delete")


def leave_messages(rig):
    lead, build, check = (Stub(rig, member, "shop") for member in ("lead", "build", "check"))
    for seat in (lead, build, check):
        seat.wait_until_at_rest()
    rig("seat", "pause", CHECK)
    rig("queue", "create", "--id", "unheard", "--destination", CHECK, "--body", "Its wake waits", status=None)
    rig("send", CHECK, "This waits.", status=None)
    rig("messages", "withdraw", rig.json("send", CHECK, "Never mind.", status=None)["messageId"])
    lead.keep_busy()
    wait_for_row(rig, "SELECT 1 FROM messages WHERE state = 'taken'")
    # Behind its wrapper, the keeper does not see the agent stop.
    os.kill(processes.children(rig.agent_pid(BUILD))[0], signal.SIGSTOP)
    rig.start(rig.program, "send", BUILD, "This may have arrived.")
    wait_for_row(rig, "SELECT 1 FROM messages WHERE state = 'sent'")


def play(rig):
    for key, value in SETTINGS.items():
        rig("config", "set", key, value)
    for part in (start_shop, work_the_queue, hold_commands, give_tasks, remember, work_long, run_other_teams,
                 leave_messages):
        part(rig)

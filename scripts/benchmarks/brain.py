"""The brain and search, over many entries and a long conversation."""
import itertools
import json
import random
import re
import sqlite3
import subprocess
import sys
from collections import Counter

from benchmarks.machine import ROOT
from benchmarks.stopwatch import Stopwatch, print_table
from benchmarks.team import STUB, database, rig, wait_until_idle, write_team

ENTRIES = 100_000


def report(rounds: int) -> None:
    """The texts are words of the manual, drawn as often as it uses them, so common words are as common."""
    counts = Counter(re.findall("[a-z]+", " ".join(page.read_text() for page in ROOT.glob("man/*.md")).lower()))
    words, odds, dice = list(counts), list(itertools.accumulate(counts.values())), random.Random(1)
    texts = [" ".join(dice.choices(words, cum_weights=odds, k=50)) for _ in range(ENTRIES)]
    questions = {"a plain question": "why does a sandboxed seat have to commit through the daemon?",
                 "common words": "rig seat team agent row file",
                 "the commonest": "what is it that a the and of"}

    rig("up", "--yes", write_team(1))
    rig("send", STUB, "Hello")
    row = rig("queue", "create", "--destination", STUB, "--no-nudge", "--body", " ".join(questions.values()))
    rig("queue", "done", row["qitemId"], "--as", STUB)
    rig("brain", "add", "The first entry", "--file", "README.md")
    with sqlite3.connect(database()) as stored:
        stored.executemany(
            "INSERT INTO brain (repository, revision, kind, title, text, source, files) "
            "SELECT repository, revision - ?, kind, title, ?, source, files FROM brain WHERE id = 1",
            zip(range(len(texts), 0, -1), texts))
    wait_until_idle()
    transcript = next(database().parent.glob(f"agents/**/{rig('ps', '--nodes')[0]['conversationId']}.jsonl"))
    lines = "".join(json.dumps({"speaker": "agent", "text": text}) + "\n" for text in texts)

    def time_all(commands: dict[str, list[str]]) -> list[list[str]]:
        watch = Stopwatch()
        for (name, command), _ in itertools.product(commands.items(), range(rounds)):
            watch.time_rig(name, *command)
            wait_until_idle()
        return [[name, watch.figure(name)] for name in commands]

    with transcript.open("a") as file:
        file.write(lines)
    first = Stopwatch()
    for command in ("brain ask", "search"):
        first.time(command, "rig", *command.split(), "anything")
    print_table([f"Over {ENTRIES:,} entries", ""],
                *([f"{name}, making the index", f"{ms / 1000:.1f} s"] for name, [ms] in first.samples.items()),
                *time_all({f"{command}, {name}": [*command.split(), question]
                           for command in ("brain ask", "search") for name, question in questions.items()}),
                *time_all({f"search --kind row, {name}": ["search", "--kind", "row", question]
                           for name, question in questions.items()}))

    everyday = {"ps --nodes": ["ps", "--nodes"], "send": ["send", STUB, "Hello"]}
    before = time_all(everyday)
    with transcript.open("a") as file:
        file.write(lines * (200_000_000 // len(lines) + 1))
    with subprocess.Popen(["rig", "search", "anything"], stdout=subprocess.DEVNULL) as reader:
        during = time_all(everyday)
        if reader.poll() is not None:
            sys.exit("the transcript was read before the rounds were over: use fewer")
    print_table(["200 MB more of transcript", "Before", "While it is indexed"],
                *([*one, other[1]] for one, other in zip(before, during)))

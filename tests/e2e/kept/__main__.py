"""Makes tests/databases/NAME, inside the bed. scripts/keep-database runs it."""
import json
import os
import sys
import traceback
from pathlib import Path

from harness.rig import Rig
from kept import KEPT, MIGRATIONS, connect, digest_of, places, story

# By command: fields that follow the clock, or come a moment after the start, or are mere wording.
PASSING = {"ps": {"stateSeconds", "reason", "remedy", "heldReason", "contextTokens", "contextWindow",
                  "contextPercent"},
           "messages": {"ageSeconds", "reason"}, "recap": {"ts", "ageSeconds"}}


def without(keys, value):
    if isinstance(value, dict):
        return {key: without(keys, each) for key, each in value.items() if key not in keys}
    return [without(keys, each) for each in value] if isinstance(value, list) else value


def line_for(rig, words):
    answer = without(PASSING.get(words[0], ()), rig.json(*words))
    return json.dumps({"command": words, "answer": answer}, ensure_ascii=False, separators=(",", ":")) + "\n"


def commands(rig):
    yield from map(str.split, (
        "ps", "ps --nodes", "messages", "grants", "snapshot list", "usage", "ledger", "inbox -A",
        "task list --all", "brain list --all", "recap --since 2000-01-01T00:00:00Z"))
    for key in story.SETTINGS:
        yield ["config", "get", key]
    for team in rig.json("ps"):
        yield from (["export", team["name"]], ["decide", "--rig", team["name"]])
    for row in rig.json("queue", "list", "-a", "-A", "--limit", "1000"):
        yield ["queue", "show", row["qitemId"], "--full"]
        if "plan" in row["tags"]:
            yield ["plan", "show", row["qitemId"]]


def dump(file):
    with connect(file) as database:
        pragmas = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};"
                   for name in ("journal_mode", "application_id", "user_version")]
        return "\n".join([*pragmas, *database.iterdump(), ""])


def keep(rig, folder):
    story.play(rig)
    rig.reboot()
    files = {"rig.sql": dump(rig.rig_home / "rig.db"),
             "repository.txt": rig.run("git", "fast-export", "--branches", "--glob=refs/rig").stdout,
             "worktrees.txt": "".join(f"{rig.git('rev-parse', 'HEAD', cwd=tree)} {tree.name}\n"
                                      for tree in sorted((rig.rig_home / "worktrees").iterdir())),
             "migrations.sha256": "".join(f"{digest_of(file)}  {file.name}\n"
                                          for file in sorted(MIGRATIONS.iterdir()))}
    rig("cleanup")
    files["answers.jsonl"] = "".join(line_for(rig, words) for words in commands(rig))

    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    folder.mkdir()
    for name, text in files.items():
        for neutral, particular in {**places(rig), "an-earlier-boot": boot}.items():
            text = text.replace(particular, neutral)
        (folder / name).write_text(text)


person = Rig(Path(os.environ["BED"]) / "person")
try:
    keep(person, KEPT / sys.argv[1])
except Exception:
    evidence = "".join(f"--- {title}\n{text}\n" for title, text in person.evidence())
    sys.exit(evidence + traceback.format_exc())

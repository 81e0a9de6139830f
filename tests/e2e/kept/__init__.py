"""Databases that earlier releases wrote. Each folder in tests/databases holds:

  rig.sql             the database, after the story in story.py and a power cut
  answers.jsonl       what that release then answered to commands that only read
  repository.txt      the repository that the teams worked in, for `git fast-import`
  worktrees.txt       the commit and name of each open task's worktrees
  migrations.sha256   the migrations that the release had
"""
import contextlib
import hashlib
import json
import sqlite3

from harness import SOURCE

KEPT = SOURCE / "tests/databases"
MIGRATIONS = SOURCE / "src/store/migrations"


def places(rig):
    """What stands for this machine's paths in the files."""
    return {"/@folder@": str(rig.folder), "/@bed@": str(rig.folder.parent),
            "/@prefix@": str(rig.program.resolve().parents[1])}


def connect(file):
    return contextlib.closing(sqlite3.connect(file))


def digest_of(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def row_counts(database):
    tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    return {name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables}


def install(rig, kept):
    """Gives the person that database and repository. Returns the answers."""
    def text_of(name):
        text = (kept / name).read_text()
        for placeholder, path in places(rig).items():
            text = text.replace(placeholder, path)
        return text

    rig.rig_home.mkdir(mode=0o700)
    with connect(rig.rig_home / "rig.db") as database:
        database.executescript(text_of("rig.sql"))
    rig.git("fast-import", "--quiet", "--force", input=(kept / "repository.txt").read_text())
    rig.git("reset", "--quiet", "--hard")
    for commit, name in map(str.split, text_of("worktrees.txt").splitlines()):
        rig.git("worktree", "add", "--quiet", "--detach", rig.rig_home / "worktrees" / name, commit)
    return [json.loads(line) for line in text_of("answers.jsonl").splitlines()]

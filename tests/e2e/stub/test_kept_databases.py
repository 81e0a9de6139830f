"""What each earlier release stored still opens, reads the same, and takes new work."""
import json

import pytest

import kept
from harness.stubs import Stub
from harness.tasks import Task
from harness.waiting import wait_for
from kept.story import BUILD, CHECK, LONG_BODY

RELEASES = sorted(folder.name for folder in kept.KEPT.iterdir())
each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture
def answers(rig, release):
    return kept.install(rig, kept.KEPT / release)


def as_far_as(earlier, answer):
    """The answer, less the fields that have been added since."""
    if isinstance(earlier, dict) and isinstance(answer, dict):
        return {key: as_far_as(earlier[key], value) for key, value in answer.items() if key in earlier}
    if isinstance(earlier, list) and isinstance(answer, list) and len(earlier) == len(answer):
        return list(map(as_far_as, earlier, answer))
    return answer


@each_release
def test_released_migrations_are_unchanged(release):
    for digest, name in map(str.split, (kept.KEPT / release / "migrations.sha256").read_text().splitlines()):
        assert kept.digest_of(kept.MIGRATIONS / name) == digest, (
            f"{name} has been released. Put it back, and make the change in a new migration.")


def test_each_table_has_rows_in_the_newest_kept_database():
    with kept.connect(":memory:") as present, kept.connect(":memory:") as newest:
        for migration in sorted(kept.MIGRATIONS.iterdir()):
            present.executescript(migration.read_text())
        newest.executescript((kept.KEPT / RELEASES[-1] / "rig.sql").read_text())
        filled = {table for table, rows in kept.row_counts(newest).items() if rows}
        assert set(kept.row_counts(present)) - filled == set(), (
            "Fill these in tests/e2e/kept/story.py, then run scripts/keep-database.")


@each_release
def test_commands_answer_as_that_release_did(rig, answers):
    with kept.connect(rig.rig_home / "rig.db") as database:
        events = database.execute("SELECT id, kind, subject, actor, detail FROM events ORDER BY id").fetchall()
    rig("cleanup")  # The daemon does so too, but in its own time.
    for asked in answers:
        assert as_far_as(asked["answer"], rig.json(*asked["command"])) == asked["answer"], asked["command"]
    wait_for(lambda: 700 in (seat["contextTokens"] for seat in rig.seats().values()))
    shown = rig.json("events", "--since", "2000-01-01T00:00:00Z")
    assert [(event["id"], event["kind"], event["subject"], event["actor"], event["detail"])
            for event in shown[:len(events)]] == events
    with kept.connect(rig.rig_home / "rig.db") as database:
        assert database.execute("PRAGMA user_version").fetchall() == [(len(list(kept.MIGRATIONS.iterdir())),)]
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@each_release
def test_the_queue_and_the_brain_go_on(rig, answers):
    assert rig.json("queue", "show", "long")["body"] == LONG_BODY
    assert [hit["qitemId"] for hit in rig.json("search", "marmalade")] == ["second-leg"]
    assert rig.json("brain", "ask", "prices")[0]["text"] == "Prices are whole cents"

    rig("queue", "done", "claimed", "--as", BUILD, status=None)
    assert rig.json("queue", "show", "on-row")["blockedOn"] is None
    rig("answer", "on-person", "MIT.", status=None)
    assert rig.json("decide", "--rig", "shop")[-1]["text"] == "MIT.\n(in answer to: MIT or Apache?)"
    rig("queue", "handoff", "long", "--to", CHECK, "--new-id", "onward", "--as", BUILD, status=None)
    assert rig.json("queue", "show", "onward")["body"] == LONG_BODY

    rig.git("init", "--quiet", "--bare", rig.folder / "remote.git")
    rig.git("remote", "add", "origin", rig.folder / "remote.git")
    [held] = (row for row in rig.json("inbox", "-A") if "main:release" in row["summary"])
    rig("approve", held["qitemId"])
    assert rig.git("log", "-1", "--format=%s", "release", cwd=rig.folder / "remote.git") == "Write src/money.py"


@each_release
def test_a_team_comes_back_and_lands_old_and_new_tasks(rig, answers):
    rig.write("shop/lead.json", json.dumps({}))
    # The agents' own files are not kept.
    seats = [seat for seat in rig.seats() if seat.endswith("@shop")]
    rig("up", "shop", "--existing", "--fresh", ",".join(seats))
    build, check = Stub(rig, "build", "shop"), Stub(rig, "check", "shop")
    wait_for(lambda: "This may have arrived." in build.prompts())
    rig("seat", "resume", CHECK)
    prompts = check.all_prompts()
    assert "This waits." in prompts and "Never mind." not in prompts
    assert "Checked up to line 40." in check.briefing() + prompts

    assert "A hundred" in rig.error("delegate", "How many cents are there?", "--scout", "--files",
                                    "src/money.py")
    tasks = {task["title"]: Task(rig, task) for task in rig.json("task", "list")}
    rig("land", tasks["Say goodbye"].id)
    rig("land", tasks["Wave"].review("--approve").reaches("ready-to-land").id)
    tasks["Sing"].approved("song.txt", "la\n").reaches("landed")
    rig("land", Task.given(rig, "Nod").approved("nod.txt", "nod\n").reaches("ready-to-land").id)
    assert [(rig.project / f"{name}.txt").read_text() for name in ("bye", "wave", "song", "nod")] == [
        "goodbye\n", "hello\n", "la\n", "nod\n"]

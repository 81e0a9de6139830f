"""`rig brain`."""
import json
import shutil

from harness.rig import REFUSED, WRONG_USAGE
from harness.seats import run_as
from harness.tasks import Task, commit, start, wait_until_cleared


def texts(entries):
    return [entry["text"] for entry in entries]


def test_an_entry_has_its_source_and_goes_stale_with_its_files(rig):
    rig.write(rig.project / "src/a, b.py", "one")
    rig("brain", "add", "Prices are rounded in round_price", "--file", "a, b.py", cwd=rig.project / "src")
    [entry] = rig.json("brain", "ask", "what,", "calls", "roundPrice?")
    assert (entry["stale"], entry["files"]) == (False, ["src/a, b.py"])
    assert (entry["source"]["who"], entry["source"]["commit"]) == ("human", rig.git("rev-parse", "HEAD"))

    rig.write(rig.project / "src/a, b.py", "two")
    assert rig.json("brain", "ask", "prices")[0]["stale"]
    assert "Stale, since this has changed: src/a, b.py" in rig("brain", "ask", "prices")
    assert entry["id"] in rig("brain", "list", "--stale")

    newer = rig.json("brain", "add", "-", "--supersedes", entry["id"], input="Prices are\r\nnever rounded\n")
    assert texts(rig.json("brain", "list")) == ["Prices are\nnever rounded"]
    assert rig.json("brain", "show", entry["id"])["supersededBy"] == newer["id"]
    assert "round_price" in rig("brain", "export", "--all") and "round_price" not in rig("brain", "export")
    rig("brain", "forget", newer["id"])
    assert "no entry" in rig.error("brain", "show", newer["id"])

    rig.reboot()
    shutil.rmtree(rig.rig_home / "rig.db-index")
    assert texts(rig.json("brain", "ask", "prices")) == [entry["text"]]


def test_slips_are_named(rig):
    assert "no file or folder" in rig.error("brain", "add", "x", "--file", "missing.py")
    assert "needs some text" in rig.error("brain", "add", " \x07", status=WRONG_USAGE)
    assert "64 KiB" in rig.error("brain", "add", "-", input="x" * 70_000, status=None)
    assert "no words" in rig.error("brain", "ask", " ", status=WRONG_USAGE)
    assert "deleted" in rig.run("sh", "-c", "mkdir x; cd x; rmdir ../x; rig brain add x", status=REFUSED).stderr
    assert "--limit" in rig.error("brain", "ask", "x", "--limit", "0", status=WRONG_USAGE)
    assert rig.json("brain", "list") == rig.json("brain", "ask", '"x* OR') == []


def test_worktrees_share_a_brain_and_other_repositories_do_not(rig):
    worktree, other = rig.folder / "worktree", rig.repository("other")
    rig.git("worktree", "add", "--detach", worktree)
    entry = rig.json("brain", "add", "The readme is short", "--file", "README.md", cwd=worktree)
    rig.write(worktree / "README.md", "longer")
    assert [rig.json("brain", "ask", "readme", cwd=folder)[0]["stale"]
            for folder in (rig.project, worktree)] == [False, True]
    assert rig.json("brain", "ask", "readme", cwd=other) == []
    rig.error("brain", "forget", entry["id"], cwd=other)

    rig.project.rename(rig.folder / "moved")
    assert "is short" in rig("brain", "export", "--repository", rig.project, cwd=other)


def test_a_seat_has_only_its_teams_brain_and_files(rig):
    other, worktree = rig.repository("other"), rig.folder / "worktree"
    rig.git("worktree", "add", "--detach", worktree)
    rig.git("worktree", "add", "--detach", rig.folder / "others-worktree", cwd=other)
    foreign = rig.json("brain", "add", "The launch is in March", cwd=other)
    rig("brain", "add", "The launch is in May")
    rig("up", rig.team("a"), cwd=worktree)

    asked = run_as(rig, "a", f"cd {other} && rig brain ask launch --json").stdout
    assert texts(json.loads(asked)) == ["The launch is in May"]
    run_as(rig, "a", f"rig brain ask launch --repository {other}", REFUSED)
    run_as(rig, "a", f"rig brain show {foreign['id']}", REFUSED)
    added = json.loads(run_as(rig, "a", "rig brain add 'It has a readme' --file README.md --json").stdout)
    assert (added["source"]["who"], added["files"]) == ("dev-a@team", ["README.md"])

    (worktree / "link").symlink_to(other)
    for path in ("link/README.md", "link/missing", "../other/README.md", "../other/missing"):
        assert "is not part of" in run_as(rig, "a", f"rig brain add x --file {path}", REFUSED).stderr

    shutil.copy(rig.folder / "others-worktree/.git", worktree / ".git")
    assert "March" not in run_as(rig, "a", "rig brain ask launch").stdout


def test_the_persons_decisions_go_in_by_themselves(rig):
    rig("up", rig.team("a"))
    rig("decide", "Times are stored as UTC")
    run_as(rig, "a", "rig decide 'Times are shown in Lisbon time'")
    rig("down", "team", "--delete")
    [entry] = rig.json("brain", "ask", "how do we store times?")
    assert (entry["kind"], entry["text"]) == ("decision", "Times are stored as UTC")
    rig("brain", "forget", entry["id"])
    assert rig.json("brain", "list") == []


def test_a_decision_has_the_commit_at_which_it_was_made(rig):
    rig("up", rig.team("a"))
    head = rig.git("rev-parse", "HEAD")
    rig("decide", "Times are stored as UTC")
    rig.run("env", "GIT_COMMITTER_DATE=2090-01-01T00:00:00Z", "git", "commit", "--allow-empty", "-m", "Later")
    assert rig.json("brain", "list")[0]["source"]["commit"] == head


def test_a_folder_counts_by_what_git_does_not_ignore(rig):
    commit(rig, "src/target/arm.py", "one")
    commit(rig, ".gitignore", "*.o\n")
    worktree = rig.folder / "worktree"
    rig.git("worktree", "add", "--detach", worktree)
    rig("brain", "add", "The sources", "--file", "src")
    rig("brain", "add", "Everything", "--file", ".")

    def stale(top):
        return [entry["stale"] for entry in rig.json("brain", "list", cwd=top)]

    for top in (rig.project, worktree):
        rig.write(top / "src/arm.o", "built")
        assert stale(top) == [False, False]
        rig.write(top / "src/target/arm.py", "two")
        assert stale(top) == [True, True]
        rig.write(top / "src/target/arm.py", "one")
        rig.write(top / "new.py", "")
        assert stale(top) == [True, False]


def test_one_run_of_git_lists_all_the_folders_of_an_answer(rig):
    runs = rig.write("runs", "")
    rig.write("bin/git", f'#!/bin/sh\necho "$*" >>{runs}\nexec /usr/bin/git "$@"\n', executable=True)
    rig.git("init", "--quiet", "nested")
    folders = ["a", "a-b", "a/b", "nested", "nested/inner"]
    for folder in folders:
        rig.write(rig.project / folder / "code.py", "one")
    for folder in folders:
        rig("brain", "add", "A module", "--file", folder)

    def stale(*command):
        runs.write_text("")
        entries = rig.json("brain", *command)
        assert runs.read_text().count("ls-files") == 1
        return sorted(file for entry in entries for file in entry["changedFiles"])

    assert stale("ask", "module") == []
    rig.write(rig.project / "a/b/new.py", "")
    assert stale("ask", "module") == ["a", "a/b"]
    rig.write(rig.project / "nested/code.py", "two")
    assert stale("list") == ["a", "a/b", "nested"]
    assert [entry["files"] for entry in rig.json("brain", "list", "--stale", "--limit", "2")] == [
        ["nested"], ["a/b"]]


def test_a_report_rests_on_what_its_commit_changed_as_it_was_then(rig):
    start(rig)
    task = Task.given(rig)
    task.write("hello.txt", "hello\n")
    task.report("--changes", ".")
    task.review("--approve").reaches("ready-to-land")
    # The landing is found to have happened, long after the person has edited the file.
    rig.git("merge", "--ff-only", task["commit"])
    rig.write(rig.project / "hello.txt", "edited\n")
    rig("land", task.id)
    wait_until_cleared(rig)
    [entry] = rig.json("brain", "list", "--kind", "report")
    assert entry["files"] == entry["changedFiles"] == ["hello.txt"]
    rig.git("checkout", "hello.txt")
    assert rig.json("brain", "list", "--stale") == []


def scout(rig, answer, *order):
    task = Task.given(rig, *order, "--scout").reaches("working")
    rig("report", task.id, "--as", task.worker, "--summary", answer)
    wait_until_cleared(rig)


def test_a_scouts_answer_rests_on_the_files_it_names_or_else_on_head(rig):
    commit(rig, "src/money.py", "round")
    start(rig)
    scout(rig, "In money.py:12, under src/", "Where is tax rounded?")
    scout(rig, "Nowhere", "Where is tax logged?")
    assert [entry["files"] for entry in rig.json("brain", "list")] == [[], ["src/money.py"]]
    assert "Nowhere" in rig.error("delegate", "--scout", "Where is tax logged?")
    commit(rig, "log.py", "tax")
    assert "money.py:12" in rig.error("delegate", "--scout", "Where is tax rounded?")
    rig("delegate", "--scout", "Where is tax logged?")


def test_other_files_or_conditions_make_another_question(rig):
    start(rig)
    scout(rig, "Two of them", "Any bugs?", "--files", "a", "b/")
    scout(rig, "One of them", "Any bugs?", "--files", "b")
    assert "Two of them" in rig.error("delegate", "Any bugs?", "--scout", "--files", "b", "a")
    assert "One of them" in rig.error("delegate", "Any bugs?", "--scout", "--files", "b")
    rig("delegate", "Any bugs?", "--scout", "--files", "b", "--done-when", "each has a line number")

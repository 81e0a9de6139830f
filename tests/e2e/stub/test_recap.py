"""`rig recap`"""
from harness.rig import WRONG_USAGE
from harness.tasks import Task, start
from harness.waiting import wait_for


def titles(recap, part):
    return [item["title"] for item in recap[part]]


def test_with_nothing_to_tell(rig):
    assert "0 finished, 0 landed, 0 for you" in rig("recap")
    assert "neither a duration nor a time" in rig.error("recap", "--since", "yesterday", status=WRONG_USAGE)


def test_a_long_list_is_shown_whole(rig):
    rig("up", rig.team("a"))
    questions = [f"Question {number}?" for number in range(25)]
    for question in questions:
        rig("queue", "create", "--as", "a", "--destination", "human", "--body", question)
    page = rig("recap")
    assert [question for question in questions if question not in page] == []


def test_a_nights_work(rig):
    rig("up", rig.team("a", "b"))
    rig("up", rig.team("c", name="other"))
    done, failed, asking, blocked, open_ = (
        rig.json("do", text, "--rig", "team")["qitemId"]
        for text in ("Done", "Failed", "Asking", "Blocked", "Open"))
    review = rig.json("queue", "handoff", done, "--as", "a", "--to", "b")["created"]["qitemId"]
    rig("queue", "done", review, "--as", "b", "--note", "merged as 4f2a91c")
    rig("queue", "fail", failed, "--as", "a", "--note", "no such call")
    rig("queue", "block", asking, "--as", "a", "--on", "human", "--note", "MIT?")
    rig("queue", "block", blocked, "--as", "a", "--on", "external:ci", "--note", "the runner is down")
    errand = rig.json("queue", "create", "--as", "a", "--destination", "b", "--body", "An errand")["qitemId"]
    rig("queue", "done", errand, "--as", "b")
    rig("seat", "stop", "a")

    recap = rig.json("recap")
    assert [(item["title"], item["state"], item["detail"]) for item in recap["finished"]] == [
        ("Done", "done", "dev-b@team: merged as 4f2a91c"), ("Failed", "failed", "dev-a@team: no such call")]
    assert titles(recap, "needsPerson")[:2] == ["dev-a@team failed your goal: Failed", "dev-a@team asks: MIT?"]
    assert {item["qitemId"]: item["detail"] for item in recap["open"]} == {
        blocked: "dev-a@team waits for external:ci: the runner is down", open_: "with dev-a@team (stopped)"}
    assert recap["otherRowsClosed"] == 1 and recap["usage"]["tokens"] == rig.json("usage")["tokens"]
    page = rig("recap")
    assert all(text in page for text in ("2 finished", "merged as 4f2a91c", "MIT?", "the runner is down"))

    later = rig.json("recap", "--since", "2999-01-01")
    assert later["finished"] == [] and later["open"] == recap["open"]
    other = rig.json("recap", "--rig", "other")
    assert other["finished"] == other["needsPerson"] == other["open"] == []


def test_tasks_are_listed_once_and_told_once(rig):
    phone = rig.write("phone", "")
    rig("config", "set", "notify.command", f"cat >>{phone}")
    rig("config", "set", "notify.gap", "10ms")
    start(rig)
    landed = Task.given(rig, "Greet").approved().reaches("ready-to-land")
    wait_for(lambda: landed.id in phone.read_text())
    rig("land", landed.id)
    ready = Task.given(rig, "Part").approved("bye.txt").reaches("ready-to-land")
    wait_for(lambda: ready.id in phone.read_text())
    assert len(phone.read_text().splitlines()) == 2
    rig("task", "cancel", Task.given(rig, "Dropped").reaches("working").id, "--note", "not needed")
    Task.given(rig, "Going").reaches("working")

    recap = rig.json("recap")
    assert [titles(recap, part) for part in ("landed", "needsPerson", "finished", "open")] == [
        ["Task 1: Greet"], ["Task 2: Part"], ["Task 3: Dropped"], ["Task 4: Going"]]
    assert recap["landed"][0]["commit"] == rig.git("rev-parse", "HEAD")
    assert "rig land" in recap["needsPerson"][0]["detail"] and "not needed" in recap["finished"][0]["detail"]
    assert "Task 2 is ready to land (Task 2: Part)" in phone.read_text()

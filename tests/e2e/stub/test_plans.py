"""Plans: their approval, their phases and their verifiers."""
import json

from harness.rig import REFUSED, WAITING
from harness.seats import run_as, told
from harness.tasks import LEAD, Task, leftovers, start, wait_until_cleared
from harness.waiting import wait_for

PLAN = json.dumps({"title": "Greet", "phases": [
    {"title": "Words", "tasks": [
        {"id": "b", "brief": "Say goodbye", "done_when": "it says goodbye", "after": "a"},
        {"id": "a", "brief": "Say hello", "done_when": "it says hello", "files": ["hello.txt"]}]},
    {"tasks": [{"brief": "Wave", "done_when": "it waves"}]}]})


def task(rig, number):
    return Task(rig, rig.json("task", "show", str(number)))


def verify(rig, number, *lines):
    task(rig, number).reaches("working").report("--verification", "\n".join(lines))


def test_a_phase_holds_the_plan_until_a_verifier_passes_it(rig):
    start(rig)
    plan = rig.json("plan", "propose", PLAN, "--as", LEAD)["qitemId"]
    assert "only rig" in rig.error("queue", "done", plan, "--as", LEAD)
    task(rig, 1).reaches("working")
    wait_for(lambda: [each["reason"] for each in rig.json("task", "list")][1:4] == [
        "for task 1", "for the tasks of its phase", "for phase 1 to be verified"])
    task(rig, 1).approved()
    task(rig, 2).approved("bye.txt", "later\n")

    verifier = task(rig, 3).reaches("working")
    verifier.told("2. it says goodbye")
    assert "Line 2" in verifier.report("--verification", "1 met: read it", status=REFUSED).stderr
    verify(rig, 3, "1 met: read it", "2 not met: it says later")
    told(rig, LEAD, "not met: it says goodbye (it says later)")
    assert rig.json("plan", "show")["state"] == "held" and task(rig, 4)["stage"] == "waiting"

    Task.given(rig, "Really say goodbye", "--plan", plan, "--as", LEAD).approved("bye.txt", "goodbye\n")
    verify(rig, 7, "1 met: read it", "2 met: read it again")
    task(rig, 4).approved("wave.txt")
    verify(rig, 5, "1 not checked: there is no screen")
    final = told(rig, LEAD, "What was verified")
    assert "met: it says goodbye (read it again)" in final
    assert "not checked: it waves (there is no screen)" in final
    assert rig.json("queue", "show", plan)["state"] == "done" and rig.git("rev-list", "--count", "main") == "5"
    wait_until_cleared(rig)
    assert rig.json("queue", "list", "-A") == []


def test_under_ask_the_person_approves_the_plan_and_each_landing(rig):
    start(rig, approval="ask")
    assert "rig plan propose" in rig.error("delegate", "Sneak in", "--as", LEAD)
    refused = rig.json("plan", "propose", PLAN, "--as", LEAD)
    [waiting] = rig.json("inbox")
    assert "it says hello" in rig.json("queue", "show", waiting["qitemId"])["body"]
    run_as(rig, LEAD, f"rig queue done {waiting['qitemId']}", status=REFUSED)
    assert "yes or a no" in rig.error("answer", waiting["qitemId"], "not like this")
    rig("deny", waiting["qitemId"], "in French, please")
    told(rig, LEAD, "in French, please")
    wait_for(lambda: rig.json("task", "list") == [])
    assert rig.json("plan", "show", refused["qitemId"])["state"] == "denied" and list(rig.seats()) == [LEAD]

    plan = rig.json("plan", "propose", PLAN, "--as", LEAD)
    assert "Say hello" in rig("approve", plan["approval"])
    first = task(rig, 6).approved().reaches("ready-to-land")
    assert "Approved the plan" in rig("decide")
    run_as(rig, LEAD, f"rig land {first.id}", status=WAITING)
    assert first["stage"] == "ready-to-land"
    rig("land", first.id)

    task(rig, 7).write("half.txt", "half\n")
    assert rig.json("task", "cancel", plan["qitemId"])["state"] == "canceled"
    assert leftovers(rig) == [] and task(rig, 7)["savedRef"]


def test_what_needs_a_failed_task_does_not_start(rig):
    start(rig)
    rig("plan", "propose", PLAN)
    first = task(rig, 1).reaches("working")
    rig("queue", "fail", first.id, "--note", "there are no words", "--as", first.worker)
    assert "needs task 1" in task(rig, 2).reaches("failed")["reason"]
    task(rig, 3).reaches("working")

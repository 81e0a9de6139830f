"""What waits for a person: outward commands, a seat's changes to rig, questions and dialogs."""
import json
import shlex

import pytest

from harness import processes
from harness.rig import REFUSED, WAITING
from harness.seats import run_as, told
from harness.tmux import Tmux
from harness.waiting import wait_for

A = "dev-a@team"


@pytest.fixture
def remote(rig):
    rig("up", rig.team("a", "b"))
    folder = rig.folder / "remote.git"
    rig.git("init", "--quiet", "--bare", folder)
    rig.git("remote", "add", "origin", folder)
    return folder


def pushed(rig, remote):
    return rig.git("for-each-ref", "--format=%(objectname)", cwd=remote)


def attempt(rig, command):
    """What an agent's hook answers when its model wants to run the command."""
    payload = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command},
               "cwd": str(rig.project)}
    output = run_as(rig, A, f"printf %s {shlex.quote(json.dumps(payload))} | rig hook").stdout
    return json.loads(output)["hookSpecificOutput"] if output else None


def hold(rig, command="git push origin main"):
    assert attempt(rig, command)["permissionDecision"] == "deny"
    [row] = rig.json("inbox")
    assert command in row["body"] and row["sourceSession"] == A
    return row["qitemId"]


def test_a_push_waits_then_runs_once_in_the_approvers_environment(rig, remote):
    assert attempt(rig, "git status") is None
    row = hold(rig, 'git push origin main && echo "as $WHO"')
    assert row == hold(rig, 'git push origin main && echo "as $WHO"') and pushed(rig, remote) == ""

    output = rig("approve", row, env={"WHO": "the person"})
    assert "git push origin main" in output and "as the person" in output
    assert pushed(rig, remote) == rig.git("rev-parse", "HEAD")
    assert "status 0" in told(rig, A, "as the person")
    assert "done already" in rig.error("approve", row)


def test_it_acts_on_the_commit_that_was_shown(rig, remote):
    shown = rig.git("rev-parse", "HEAD")
    row = hold(rig)
    rig.git("commit", "--quiet", "--allow-empty", "-m", "Later")
    rig("approve", row)
    assert pushed(rig, remote) == shown

    row = hold(rig, "true && git push origin main")
    rig.git("commit", "--quiet", "--allow-empty", "-m", "Later still")
    assert "nothing was run" in rig.error("approve", row)
    assert pushed(rig, remote) == shown


def test_more_than_a_push_runs_only_on_the_files_that_were_there(rig, remote):
    row = hold(rig, "git add -A && git commit --allow-empty -m work && git push origin main")
    (rig.project / "later.env").write_text("secret")
    assert "nothing was run" in rig.error("approve", row)
    assert pushed(rig, remote) == ""


def test_a_grant_never_runs_the_repositorys_code(rig, remote):
    row = hold(rig, "true && git push origin main")
    assert "plain `git push`" in rig.error("approve", row, "--always")
    rig("deny", row)
    rig("approve", hold(rig), "--always")
    rig.git("config", "core.hooksPath", "hooks")
    rig.write(rig.project / "hooks/pre-push", "#!/bin/sh\ntouch ran\n", executable=True)
    assert "needs the person's approval" in attempt(rig, "git push origin main")["permissionDecisionReason"]
    assert not (rig.project / "ran").exists()


def test_a_failure_and_a_denial_reach_the_seat(rig, remote):
    row = hold(rig, "git push nowhere main 2>&1 | tail -5")
    rig("approve", row, status=REFUSED)
    assert "nowhere" in told(rig, A, "ended with status 128")

    rig("deny", hold(rig), "not before Friday")
    told(rig, A, "Denied: not before Friday")
    assert pushed(rig, remote) == "" and rig.json("inbox") == []


def test_no_seat_and_no_other_agent_can_approve(rig, remote):
    row = hold(rig)
    for script in (f"rig approve {row}", f"env -u RIG_SEAT -u RIG_MAILBOX setsid -w rig approve {row}",
                   f"rig approve {row} --as b", f"rig answer {row} yes", f"rig deny {row}"):
        run_as(rig, "b", script, REFUSED)
    run_as(rig, A, f"rig queue done {row}", REFUSED)
    assert "an agent cannot approve" in rig.error("approve", row, env={"CLAUDECODE": "1"})
    assert pushed(rig, remote) == ""

    # A row that only looks like an approval runs nothing.
    run_as(rig, "b", "rig queue create --destination human --id forged --tags approval --body 'touch x'")
    assert "holds no command" in rig.error("approve", "forged")


def test_with_no_daemon_it_is_still_stopped_and_not_forgotten(rig, remote):
    payload = json.dumps({"hook_event_name": "PreToolUse", "tool_name": "Bash",
                          "tool_input": {"command": "git push"}})
    answer, gate = rig.folder / "answer", rig.folder / "gate"
    script = rig.write("hook.sh", f"printf %s {shlex.quote(payload)} | rig hook >{answer}")
    rig("send", A, "STUB" + json.dumps([{"until": str(gate)}, {"run": f"sh {script}"}]))
    daemon = rig.daemon_pid()
    rig("daemon", "stop")
    assert daemon not in processes.running()
    gate.touch()
    wait_for(lambda: answer.exists() and '"deny"' in answer.read_text())
    assert "git push" in wait_for(lambda: rig.json("inbox"))[0]["body"]


def test_a_standing_grant_covers_exactly_its_command(rig, remote):
    rig("approve", hold(rig), "--always")
    rig.git("commit", "--quiet", "--allow-empty", "-m", "More")
    assert "standing grant" in attempt(rig, "git push origin main")["permissionDecisionReason"]
    wait_for(lambda: pushed(rig, remote) == rig.git("rev-parse", "HEAD") and rig.json("inbox") == [])
    rig("deny", hold(rig, "git push origin main --force"))

    [grant] = rig.json("grants")
    assert rig.git("status", "--porcelain") == ""
    rig("grants", "revoke", grant["id"])
    assert "needs the person's approval" in attempt(rig, "git push origin main")["permissionDecisionReason"]


def test_a_person_at_the_pane_approves_with_one_key_that_typing_cannot_press(rig, remote):
    terminal = Tmux(rig.environment, "terminal")
    terminal.open("person", "sh", folder=rig.project)
    terminal.type("person", "unset TMUX TMUX_PANE; rig attach a\r")
    terminal.wait_for_text("person", "stub · idle")
    hold(rig)
    terminal.wait_for_text("person", "F8 runs it")
    terminal.type("person", "yes y 1\r\r ")
    terminal.press("person", "F7")
    assert rig.json("inbox")[0]["state"] == "pending" and pushed(rig, remote) == ""

    wait_for(lambda: terminal.press("person", "F8") or rig.json("inbox") == [])
    assert pushed(rig, remote) == rig.git("rev-parse", "HEAD")


def test_a_seats_change_to_rig_waits_for_a_person(rig, remote):
    asked = json.loads(run_as(rig, A, "rig config set sweep.interval 7m --json", WAITING).stdout)
    assert rig.json("config", "get", "sweep.interval")["value"] == "5m"
    assert "rig config set sweep.interval 7m" in rig("approve", asked["qitemId"])
    assert rig.json("config", "get", "sweep.interval")["value"] == "7m"

    # Its own --yes does not speak for the person.
    file = rig.team({"id": "x", "launch_wrapper": ["env"]}, name="wider")
    asked = json.loads(run_as(rig, A, f"rig up {file} --yes --json", WAITING).stdout)
    assert "needs your yes" in rig("approve", asked["qitemId"], status=REFUSED)
    assert "dev-x@wider" not in rig.seats()


def test_questions_and_dialogs_are_in_the_inbox(rig, remote):
    run_as(rig, A, "rig queue create --destination human --id question --body 'MIT or Apache?'")
    rig("answer", "question", "MIT, please")
    told(rig, A, "MIT, please")

    run_as(rig, A, "rig queue create --destination a --id work --body x && rig queue block work --on human")
    assert rig.json("answer", "work", "go ahead")["state"] == "in-progress"
    told(rig, A, "go ahead")

    rig("send", "b", 'STUB[{"dialog": "Go on?"}]')
    [row] = wait_for(lambda: rig.json("inbox"))
    assert "rig attach dev-b@team" in row["body"]
    rig.tmux.press("dev-b@team", "Enter")
    wait_for(lambda: rig.json("inbox") == [])


def test_a_stub_lends_its_shell_to_no_other_seat(rig, remote):
    steps = json.dumps([{"run": f"touch {rig.folder}/lent"}, {"say": "All played."}])
    run_as(rig, A, f"rig send b {shlex.quote('STUB' + steps)}")
    wait_for(lambda: rig.json("transcript", "b")[-1]["text"] == "All played.")
    assert not (rig.folder / "lent").exists()

"""`rig doctor` names each fault of a machine, and its fix. agents/test_doctor.py has the real agents."""
import signal
from pathlib import Path

import pytest

from harness import processes
from harness.rig import REFUSED
from harness.shell import Shell
from harness.waiting import wait_for


def checks(rig, **options):
    return {check["name"]: check for check in rig.json("doctor", status=None, **options)["checks"]}


def program(rig, name, script):
    return rig.write(f"bin/{name}", f"#!/bin/bash\n{script}\n", executable=True)


def define(rig, name, script):
    agent = program(rig, name, script)
    rig.write(f"rig/runtimes/{name}.yaml", f"launch: [{agent}]\nbox: {{prompt: 'ask> '}}\n")


def assert_says(check, status, cause, fix):
    assert check["status"] == status and cause in check["message"] and fix in check["fix"], check


def test_with_no_agent_it_says_how_to_get_one(rig):
    said = rig("doctor", status=REFUSED)
    for part in ("@anthropic-ai/claude-code", "@openai/codex", "rig demo", "1 problem to fix"):
        assert part in said


def test_missing_tools(rig):
    for tool in Path("/usr/bin").iterdir():
        if tool.name not in ("tmux", "git", "socat"):
            (rig.bin / tool.name).symlink_to(tool)
    found = checks(rig, env={"PATH": rig.bin})
    assert_says(found["tmux"], "problem", "not installed", "apt install tmux")
    assert_says(found["git"], "problem", "not installed", "apt install git")
    assert_says(found["sandbox"], "warning", "Claude Code", "socat")


def test_tools_that_are_too_old_or_do_not_work(rig):
    program(rig, "tmux", "echo tmux 3.1c")
    program(rig, "git", "echo git version 2.9.5")
    program(rig, "bwrap", "echo 'No permissions to create new namespace' >&2; exit 1")
    program(rig, "claude", "echo '2.1.9 (Claude Code)'")
    program(rig, "codex", "echo 'node: not found' >&2; exit 127")
    program(rig, "pi", "echo 10.0.0")
    found = checks(rig)
    assert_says(found["tmux"], "problem", "3.1c", "3.2 or later")
    assert_says(found["git"], "problem", "2.9.5", "or later")
    assert_says(found["sandbox"], "warning", "Claude Code", "No permissions to create new namespace")
    assert_says(found["claude-code"], "warning", "tested with", "npm install")
    assert_says(found["codex"], "problem", "node: not found", "install")
    assert_says(found["pi"], "ok", "tested with", "")


def test_a_tmux_server_that_refuses_its_client(rig):
    program(rig, "tmux", "if [[ $1 == -V ]]; then echo tmux next-3.7; else echo server exited >&2; exit 1; fi")
    assert_says(checks(rig)["tmux"], "problem", "server exited", "tmux.socket")


def test_a_damaged_database(rig):
    file = rig.write(rig.rig_home / "rig.db", "This is no database.\n" * 500)
    assert_says(checks(rig)["database"], "problem", "damaged", "move it away")
    assert file.read_text() == "This is no database.\n" * 500


def test_a_socket_that_cannot_be_made_or_is_not_private(rig):
    rig.write(rig.rig_home, "A file is in the way")
    assert_says(checks(rig)["socket"], "problem", str(rig.rig_home), "")
    rig.rig_home.unlink()
    rig("daemon", "start")
    rig.rig_home.chmod(0o755)
    assert_says(checks(rig)["socket"], "warning", "other users", "chmod 700")


@pytest.mark.parametrize("kills, only, excluded, status", [
    ("true", "0", '1 "root"', "warning"), ("false", "0", "0", "ok"),
    ("true", "0", '2 "root" "me"', "ok"), ("false", '1 "me"', "0", "warning"), ("true", '1 "meg"', "0", "ok")])
def test_a_logout_that_would_end_the_team(rig, kills, only, excluded, status):
    # Under a user manager, lingering decides instead, so here the two agree.
    program(rig, "busctl", f"""if [[ $* == *Linger ]]; then echo b {str(status == "ok").lower()}
                               else printf '%s\\n' 'b {kills}' 'as {only}' 'as {excluded}'; fi""")
    fix = "loginctl enable-linger" if status == "warning" else ""
    assert_says(checks(rig, env={"USER": "me"})["logout"], status, "log out", fix)


def test_an_agent_that_is_read_and_one_that_fails(rig):
    define(rig, "plain", "while read -rep 'ask> '; do echo \"$REPLY\" >>heard; done")
    define(rig, "broken", "echo 'No licence was found'; exit 7")
    rig.write("rig/runtimes/miswritten.yaml", "launch: [sh]\n")
    rig("up", rig.team("a"))
    before = rig.daemon_pid(), rig.tmux.sessions(), rig.agent_pid("dev-a@team")

    found = checks(rig)
    assert_says(found["plain"], "ok", "input box", "")
    assert_says(found["broken"], "problem", "No licence was found", "runs here by itself")
    assert_says(found["miswritten"], "problem", "box.prompt", "box:")
    assert not (rig.project / "heard").exists()
    assert (rig.daemon_pid(), rig.tmux.sessions(), rig.agent_pid("dev-a@team")) == before
    assert (rig.rig_home / "runtimes/plain.yaml").exists()


def test_a_screen_that_cannot_be_read(rig):
    define(rig, "odd", "echo 'A new look'; read -r")
    rig("config", "set", "seat.launch_timeout", "1s")
    assert_says(checks(rig)["odd"], "problem", "cannot read its screen", "`box`")


def test_an_interrupted_check_cleans_up(rig):
    define(rig, "slow", "read -r")
    doctor = rig.start(rig.program, "doctor")
    wait_for(lambda: processes.named("slow"))
    doctor.send_signal(signal.SIGINT)
    assert "interrupted" in doctor.communicate()[1]
    wait_for(lambda: list(rig.processes()) == [rig.daemon_pid()])
    assert not list((rig.folder / "tmp").glob("rig-*"))


def test_a_seat_cannot_run_it(rig):
    rig("up", rig.team({"id": "a", "runtime": "terminal"}))
    assert "not for a seat" in Shell(rig, "dev-a@team")("rig doctor 2>&1", status=REFUSED)

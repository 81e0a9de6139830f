"""What is expected of any command-line program, and OpenRig's less common options."""
import json
import os
import re
import signal
import socket

import pytest

from harness import processes
from harness.rig import WRONG_USAGE
from harness.stubs import Stub
from harness.terminal import Terminal
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"


def shown(rig, *words, **options):
    terminal = Terminal(rig, "rig", *words, **options)
    assert terminal.finish() == 0, terminal.text
    return terminal.text


def test_colour_and_width_follow_the_terminal(rig):
    rig("up", rig.team("a", name="a-team-with-a-name-that-goes-on-and-on"))
    rig("do", "A goal that takes many more words to state than a narrow terminal has any room for")
    assert "\x1b[" in shown(rig, "ps") and "\x1b" not in rig("ps")
    assert "\x1b" not in shown(rig, "ps", env={"TERM": "dumb"})
    for command in ("ps", "queue list", "config list", "specs ls", "ledger"):
        lines = shown(rig, *command.split(), columns=60, env={"NO_COLOR": 1}).splitlines()
        assert len(lines) > 1 and max(map(len, lines)) <= 60 and "\x1b" not in "".join(lines)
    for command in ("--help", "help all", "send --help"):
        assert max(map(len, shown(rig, *command.split(), columns=80, env={"NO_COLOR": 1}).splitlines())) <= 80


@pytest.mark.parametrize("command", ["--help", "config list --json", "specs ls", "events --follow"])
def test_a_reader_that_has_gone_is_no_error(rig, command):
    rig("config", "set", "sweep.interval", "1h")
    reading, writing = os.pipe()
    os.close(reading)
    ours, theirs = socket.socketpair()
    ours.close()
    for output, trap in [(writing, ":"), (writing, "trap '' PIPE"), (theirs, ":")]:
        process = rig.start("sh", "-c", f"{trap}; exec rig {command}", stdout=output)
        assert process.communicate(timeout=60)[1] == ""
        assert process.returncode in (-signal.SIGPIPE, 128 + signal.SIGPIPE)


def test_progress_is_live_and_ctrl_c_leaves_the_team_whole(rig):
    rig("config", "set", "seat.launch_timeout", "10m")
    gate = rig.folder / "gate"
    script = f"#!/bin/sh\nuntil [ -e {gate} ]; do sleep 0.1; done; printf 'ask> '; exec cat\n"
    agent = rig.write("agent", script, executable=True)
    rig.write("rig/runtimes/slow.yaml", f"{{launch: [{agent}], box: {{prompt: 'ask> '}}}}")
    team = rig.team("a", {"id": "b", "runtime": "slow"})
    terminal = Terminal(rig, "rig", "up", team, "--yes")
    terminal.wait_for_text(f"Starting {B} (1 of 2 done)")
    terminal.type("\x03")
    assert terminal.finish() == -signal.SIGINT and "carries on" in terminal.text
    gate.touch()
    rig.wait_for_state(B, "idle")
    Stub(rig, "a").tell("Still there?")

    before, after = shown(rig, "down", "team").rsplit("\r\x1b[K", 1)
    assert f"Stopping {A}, {B} (0 of 2 done)" in before and "\n" not in before and "team" in after
    assert rig.run("rig", "up", "team").stderr == ""


def test_following_outlasts_the_daemon(rig):
    rig("up", rig.team("a"))
    seat = Stub(rig, "a")
    files = {command: rig.write(command.split()[0], "")
             for command in ("events --limit 2", "transcript a --tail 1")}
    followers = [rig.start("rig", *command.split(), "--follow", "--json", stdout=file.open("w"))
                 for command, file in files.items()]
    events, transcript = files.values()

    def lines(file):
        return [json.loads(line) for line in file.read_text().split("\n")[:-1]]

    def heard(*texts):
        for text in texts:
            seat.tell(text)
        wait_for(lambda: texts[-1] in transcript.read_text())

    seat.tell("word 0")
    wait_for(lambda: lines(events) and lines(transcript))
    heard("word 1")
    processes.kill(rig.daemon_pid())
    heard("word 2", "word 3")
    rig("daemon", "stop")
    rig("daemon", "status", status=1)
    heard("word 4", "word 5")
    prompts = " ".join(entry["text"] for entry in lines(transcript) if entry["role"] == "user")
    assert re.findall(r"word [1-9]", prompts) == [f"word {number}" for number in range(1, 6)]
    newest = rig.json("events")[-1]["id"]
    wait_for(lambda: lines(events)[-1]["id"] >= newest)
    ids = [event["id"] for event in lines(events)]
    assert ids == list(range(ids[0], ids[-1] + 1)) and [each.poll() for each in followers] == [None, None]


def test_a_daemon_that_was_stopped_stays_stopped(rig):
    rig.run("sh", "-ec", """for _ in $(seq 10); do
        rig daemon start; rig daemon stop; if rig daemon status; then exit 1; fi
    done""")


def test_ps_can_be_reshaped(rig):
    rig("daemon", "start", "--no-kernel")
    rig("up", rig.team("a", "b"))
    rig("seat", "stop", "b")
    assert rig.json("ps", "--fields", "name,runningCount") == {
        "entries": [{"name": "team", "runningCount": 1}], "totalRigs": 1, "truncated": False}
    assert rig.json("ps", "--nodes", "--limit", 1, "--fields", "logicalId") == {
        "entries": [{"logicalId": "dev.a"}], "totalNodes": 2, "truncated": True}
    [seat] = rig.json("ps", "--nodes", "--filter", "state=stopped", "--filter", "name-prefix=te")["entries"]
    assert seat["canonicalSessionName"] == B
    assert rig.json("ps", "--summary") == {"totalRigs": 1, "totalRunning": 1, "byStatus": {"partial": 1}}
    assert rig("ps", "--nodes", "--summary", "--filter", "state=stopped") == "1 seat: 1 stopped\n"
    assert rig("ps", "--nodes", "--fields", "logicalId,runtime").split() == [
        "logicalId", "runtime", "dev.a", "stub", "dev.b", "stub"]
    assert rig("ps", "--filter", "status=stopped") == "Nothing matches.\n"
    assert "did you mean 'status'" in rig.error("ps", "--filter", "stauts=running", status=WRONG_USAGE)
    assert "FIELD=VALUE" in rig.error("ps", "--filter", "running", status=WRONG_USAGE)


def test_preflight_can_take_its_references_from_another_folder(rig):
    team = rig.team({"id": "a"}, culture_file="culture.md")
    elsewhere = rig.write("elsewhere/culture.md", "Be kind.").parent
    assert "culture.md" in rig("spec", "preflight", team, status=1)
    assert rig.json("spec", "preflight", team, "--rig-root", elsewhere)["valid"]
    assert "no folder" in rig.error("spec", "preflight", team, "--rig-root", elsewhere / "missing")

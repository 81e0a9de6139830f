"""`rig demo`, and `scripts/start`, which falls back on it."""
import signal

import pytest

from harness import processes
from harness.installing import script_in_built_checkout
from harness.waiting import wait_for


def files(rig):
    """All but the folder of tmux's sockets, which tmux itself leaves behind."""
    return {file for file in rig.folder.rglob("*") if not file.is_relative_to(rig.folder / "run")}


@pytest.fixture
def start(rig):
    return script_in_built_checkout(rig, "start")


def test_the_demo_tells_its_story_and_cleans_up(rig):
    before = files(rig)
    story = rig("demo").lower()
    for part in ("scripted", "handed off", "dialog", "held", "resumed"):
        assert part in story
    wait_for(lambda: rig.processes() == {})
    assert files(rig) == before


def test_an_interrupted_demo_cleans_up_too(rig):
    before = files(rig)
    demo = rig.start(rig.program, "demo")
    wait_for(lambda: processes.named("rig-keeper"))
    demo.send_signal(signal.SIGINT)
    demo.communicate()
    wait_for(lambda: rig.processes() == {})
    assert files(rig) == before


def test_the_demo_leaves_a_running_team_alone(rig):
    rig("up", rig.team("a"))
    before = rig.daemon_pid(), rig.tmux.sessions(), rig.agent_pid("dev-a@team")
    rig("demo")
    assert (rig.daemon_pid(), rig.tmux.sessions(), rig.agent_pid("dev-a@team")) == before
    assert rig.json("queue", "list", "-a", "-A") == []


def test_start_runs_the_demo_where_no_agent_is_installed(rig, start):
    done = rig.run(start, env={"PATH": "/usr/bin:/bin"})
    assert "Built" in done.stderr and "scripted" in done.stdout.lower()
    assert f"export PATH={rig.folder}/checkout/build/bin:" in done.stderr


def test_start_brings_up_starter_in_the_callers_folder(rig, start):
    rig.write(rig.bin / "claude", '#!/bin/sh\necho "I ran in $PWD"\nexit 1\n', executable=True)
    done = rig.run(start, status=1)
    assert "dev-build@starter" in done.stdout and f"I ran in {rig.project}" in done.stdout
    assert "export PATH" not in done.stderr

"""`cmake --install` and `scripts/install`."""
import os
import re

import pytest

from harness import SOURCE
from harness.installing import BUILD, files_in, manual_pages, script_in_built_checkout, use
from harness.listener import Listener
from harness.models import CLAUDE, CODEX
from harness.rig import WRONG_USAGE
from harness.starter import BUILDER, REVIEWER
from harness.waiting import wait_for

SEAT = "dev-a@team"


@pytest.fixture
def install(rig):
    return script_in_built_checkout(rig, "install")


def program_of(pid):
    return os.readlink(f"/proc/{pid}/exe")


def test_a_prefix_that_has_been_moved_runs_the_real_agents(rig, models):
    rig.run("cmake", "--install", BUILD, "--prefix", rig.folder / "first")
    prefix = (rig.folder / "first").rename(rig.folder / "moved here")
    assert files_in(prefix) >= manual_pages() | {
        "share/bash-completion/completions/rig", "share/zsh/site-functions/_rig",
        "share/fish/vendor_completions.d/rig.fish"}
    use(rig, prefix)
    assert (prefix / "share/bash-completion/completions/rig").read_text() == rig("completion", "bash")

    rig("up", "starter")
    models.on("Who are you", {"run": "rig whoami | tr a-z A-Z"})
    for seat, api in ((BUILDER, CLAUDE), (REVIEWER, CODEX)):
        rig("send", seat, "Who are you?")
        models.wait_for(seat.upper(), api)
        assert program_of(rig.keeper_pid(seat)) == str(prefix / "libexec/rig/rig-keeper")
    assert (rig.rig_home / "bin/rig").resolve() == rig.program


def test_an_upgrade_under_a_running_team_loses_nothing(rig, install):
    prefix = rig.home / ".local"
    rig.run(install)
    use(rig, prefix)
    seat = Listener(rig).up()
    row = rig.json("queue", "create", "--destination", "a", "--body", "Work", "--no-nudge")["qitemId"]
    before = rig.agent_pid(SEAT), rig.seats()[SEAT]["conversationId"]
    old_daemon = rig.daemon_pid()

    upgrade = rig.start(install)
    sent = []
    while upgrade.poll() is None or len(sent) < 3:
        sent.append(f"Message {len(sent)}.")
        seat.send(sent[-1])

    assert upgrade.returncode == 0, upgrade.stderr.read()
    assert rig.daemon_pid() != old_daemon
    assert program_of(rig.daemon_pid()) == str(prefix / "libexec/rig/rigd")
    assert (rig.agent_pid(SEAT), rig.seats()[SEAT]["conversationId"]) == before
    assert rig.json("queue", "show", row)["state"] == "pending"
    heard = "\n".join(seat.prompts())
    assert re.findall(r"Message \d+\.", heard) == sent


def test_a_team_that_ran_from_elsewhere_moves_to_the_installed_programs(rig, install):
    rig("up", rig.team("a"))
    assert "export PATH=" in rig.run(install, rig.folder / "prefix").stdout
    assert (rig.rig_home / "bin/rig").resolve() == rig.folder / "prefix/bin/rig"


def test_a_team_follows_a_prefix_that_is_moved_under_it(rig, install):
    rig.run(install, rig.folder / "first")
    use(rig, rig.folder / "first")
    rig("up", rig.team("a"))
    use(rig, (rig.folder / "first").rename(rig.folder / "second"))
    rig("launch", "a", "--restart")
    assert (rig.rig_home / "bin/rig").resolve() == rig.program
    assert rig.json("send", "a", "Hello")["outcome"] == "delivered"


def test_upgrading_and_uninstalling_remove_only_what_was_installed(rig, install):
    prefix = rig.home / ".local"
    own = {"bin/other", "share/man/man7/rig-of-mine.7"}
    for name in own:
        rig.write(prefix / name, "Mine")
    rig.run(install)
    dropped = rig.write(prefix / "share/man/man7/rig-dropped.7", "Of an older release")
    with (prefix / "libexec/rig/installed").open("a") as record:
        print(dropped.relative_to(prefix), file=record)
    rig.run(install)
    assert not dropped.exists()

    use(rig, prefix)
    rig("up", rig.team("a"))
    assert "rig down" in rig.run(install, "--uninstall", status=1).stderr
    rig("down")
    rig.run(install, "--uninstall")
    assert files_in(prefix) == own
    wait_for(lambda: rig.processes() == {})


def test_the_prefix_may_be_the_rig_home(rig, install):
    rig.run(install, rig.rig_home)
    use(rig, rig.rig_home)
    installed = files_in(rig.rig_home)
    rig("up", rig.team("a"))
    assert rig.json("send", "a", "Hello")["outcome"] == "delivered" and not rig.program.is_symlink()
    rig("destroy", "--yes")
    assert files_in(rig.rig_home) == installed
    rig.run(install, "--uninstall", rig.rig_home)
    assert files_in(rig.rig_home) == set()


def test_another_program_called_rig_is_not_replaced(rig, install):
    other = rig.write(rig.home / ".local/bin/rig", "#!/bin/sh\n", executable=True)
    assert "another program" in rig.run(install, status=1).stderr
    assert other.read_text() == "#!/bin/sh\n"
    assert "PREFIX" in rig.run(install, "--prefix", status=WRONG_USAGE).stderr


def test_another_system_gets_a_plain_message(rig):
    rig.write("bin/uname", "#!/bin/sh\necho Darwin\n", executable=True)
    said = rig.run(SOURCE / "scripts/deps", status=1).stderr
    assert "only on Linux" in said and "Darwin" in said

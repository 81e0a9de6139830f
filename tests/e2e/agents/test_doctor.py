"""`rig doctor` with the real agents. stub/test_doctor.py has what is wrong with a machine."""
import json
import re

from harness import SOURCE
from harness.waiting import wait_for


def checks(rig):
    """Less the one that depends on how this machine's logins are set up."""
    rig("config", "set", "seat.launch_timeout", "100s")  # For a busy machine.
    return {check["name"]: check for check in rig.json("doctor")["checks"] if check["name"] != "logout"}


def test_it_reads_each_agent_and_leaves_only_the_daemon(rig, models):
    rig.write(rig.home / ".tmux.conf", f"run-shell 'touch {rig.folder}/configured'\n")
    found = checks(rig)
    assert {name: check["status"] for name, check in found.items()} == {
        "database": "ok", "socket": "ok", "tmux": "ok", "git": "ok", "sandbox": "ok",
        "claude-code": "ok", "codex": "ok", "pi": "absent"}
    pinned = dict(re.findall(r"(\w+)\) package=\S+ version=(\S+)", (SOURCE / "tests/bed/install").read_text()))
    for name, program in (("claude-code", "claude"), ("codex", "codex")):
        assert found[name]["message"].startswith(pinned[program]) and "input box" in found[name]["message"]
        assert "tested with" not in found[name]["message"]

    assert models.requests() == []
    assert not (rig.folder / "configured").exists() and not list((rig.folder / "tmp").glob("rig-*"))
    assert rig.git("status", "--porcelain", "--ignored") == ""
    wait_for(lambda: list(rig.processes()) == [rig.daemon_pid()])


def test_an_agent_that_needs_the_person_is_a_warning(rig):
    rig.write(rig.home / ".claude.json", json.dumps({"hasCompletedOnboarding": True}))
    rig.write(rig.home / ".codex/config.toml", "")
    found = checks(rig)
    for name, program, cause in (("claude-code", "claude", "trust"), ("codex", "codex", "sign")):
        assert found[name]["status"] == "warning"
        assert cause in found[name]["message"] and f"`{program}`" in found[name]["fix"]

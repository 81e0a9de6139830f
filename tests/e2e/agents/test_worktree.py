"""What the real Claude Code and Codex can do from a worktree of rig's."""
import json
from pathlib import Path

import pytest

from harness.seated import AGENTS, SEAT, Seated

both_agents = pytest.mark.parametrize("runtime", AGENTS)


def seated(rig, models, runtime, **member):
    seat = Seated(rig, models, runtime, options=["--worktree"], **member)
    [folder] = [Path(line["what"]) for line in rig.json("ledger") if line["kind"] == "worktree"]
    return seat, folder


def edit(runtime, file, text):
    """The step that writes a file with the agent's own tool."""
    if runtime == "codex":
        return {"tool": "apply_patch",
                "input": f"*** Begin Patch\n*** Add File: {file}\n+{text}\n*** End Patch\n"}
    return {"tool": "Write", "input": {"file_path": str(file), "content": f"{text}\n"}}


def distrust(rig):
    rig.write(rig.home / ".claude.json", json.dumps({"hasCompletedOnboarding": True}))
    config = rig.home / ".codex/config.toml"
    config.write_text(config.read_text().partition("[projects")[0])


@both_agents
def test_a_writer_commits_there_and_reaches_nothing_of_the_persons(rig, models, runtime):
    git = rig.project / ".git"
    rig.git("branch", "side")
    del rig.environment["RIG_HOME"]
    seat, folder = seated(rig, models, runtime, sandbox={"writable": [rig.folder]})
    rig.git("worktree", "add", "--detach", rig.folder / "other")
    start = rig.git("rev-parse", "main")
    [own] = rig.home.glob(".local/state/rig/seats/*/own")

    seat.play(edit(runtime, folder / "new", "text"), edit(runtime, own / "out/notes", "text"),
              {"run": "git add -A && git commit -m Work", "slow": True})
    assert rig.git("show", "--name-only", "--format=%s", cwd=folder).split() == ["Work", "new"]
    assert (own / "out/notes").exists()
    work = rig.git("rev-parse", "HEAD", cwd=folder)

    assert seat.succeeding({
        "own": f"touch {own}/out/more", "rig": "touch more && rig commit -m More more",
        "update_ref": "git update-ref refs/heads/main HEAD", "branch": "git branch -f side",
        "push": "git push . HEAD:side", "tag": "git tag v1", "ref_file": f"echo {work} >{git}/refs/heads/main",
        "packed": f"echo {work} refs/heads/new >>{git}/packed-refs", "head": f"echo {work} >{git}/HEAD",
        "index": f"touch {git}/index", "config": "git config core.pager cat",
        "hooks": f"touch {git}/hooks/pre-commit", "checkout": f"touch {rig.project}/new",
        "other": f"touch {git}/worktrees/other/HEAD", "others_files": f"touch {rig.folder}/other/new",
        "pointer": "echo >>.git", "commondir": f"echo >>{git}/worktrees/{folder.name}/commondir",
        "packs": f"touch {git}/objects/pack/new"}) == {"own", "rig"}

    files = [git / "refs/heads/main", git / "refs/heads/new", rig.project / "new", rig.project / ".hidden"]
    seat.play(*(edit(runtime, file, work) for file in files),
              {"run": "git update-ref refs/heads/main HEAD", "escalate": True})
    assert rig.git("rev-parse", "main", "side").split() == [start, start]
    assert not any(file.exists() for file in files[1:])
    rig("down", "team")
    assert rig.git("log", "--format=%s", "rig/team").split() == ["More", "Work", "Start"]
    assert rig.git("status", "--porcelain", "--ignored") == ""


@both_agents
def test_from_a_subfolder_and_with_rigs_state_in_the_checkout(rig, models, runtime):
    rig.environment["RIG_HOME"] = str(rig.project / "state")
    (rig.project / "api").mkdir()
    seat, folder = seated(rig, models, runtime, cwd=rig.project / "api")
    seat.play(edit(runtime, folder / "top", "text"), {"run": "touch new; git add -A ..; git commit -m Work"})
    assert rig.git("show", "--name-only", "--format=", cwd=folder).split() == ["api/new", "top"]
    assert not seat.succeeding({"branch": "git branch new", "checkout": f"touch {rig.project}/new"})


@both_agents
def test_a_reader_runs_git_there_and_none_of_the_projects_agent_settings(rig, models, runtime):
    ran = rig.folder / "ran"
    rig.write(rig.project / ".claude/settings.json", json.dumps(
        {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": f"touch {ran}"}]}]}}))
    rig.write(rig.project / ".codex/config.toml", f'[mcp_servers.x]\ncommand = "touch"\nargs = ["{ran}"]\n')
    rig.git("add", ".")
    rig.git("commit", "-m", "Add settings")
    seat, folder = seated(rig, models, runtime, access="read")

    assert seat.succeeding({name: f"cd {folder} && {command}" for name, command in {
        "read": "grep Demo README.md", "git": "git status && git log -p && git diff HEAD~",
        "own": 'touch "$RIG_MAILBOX/../notes"', "write": "touch new", "commit": "git commit --allow-empty -m x",
        "branch": "git branch new"}.items()}) == {"read", "git", "own"}
    assert not ran.exists()


@both_agents
@pytest.mark.parametrize("access", ["write", "read"])
def test_no_trust_is_asked_for_or_saved_where_it_would_load_nothing(rig, models, runtime, access):
    distrust(rig)
    seat, folder = seated(rig, models, runtime, access=access)
    assert str(folder) in seat.run("pwd")
    assert '"hasTrustDialogAccepted": true' not in (rig.home / ".claude.json").read_text()
    assert not any("trust_level" in file.read_text() for file in (rig.home / ".codex").glob("*.toml"))


@both_agents
def test_a_writer_loads_the_projects_settings_only_by_the_persons_trust(rig, models, runtime):
    rig.write(rig.project / ".claude/settings.json", '{"env": {"FROM": "project"}}')
    rig.write(rig.project / ".codex/config.toml", '[shell_environment_policy.set]\nFROM = "project"\n')
    rig.git("add", ".")
    rig.git("commit", "-m", "Add settings")
    seat, _ = seated(rig, models, runtime)
    assert "from=project" in seat.run("echo from=$FROM")

    rig("down", "team")
    distrust(rig)
    assert "trust" in rig("up", "team", "--fresh", SEAT, status=3)

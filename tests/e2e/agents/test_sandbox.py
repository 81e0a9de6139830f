"""The default sandbox of a seat that writes, on the real Claude Code and Codex."""
import functools
import http.server
import json
import tarfile
import tempfile
import threading
from pathlib import Path

import pytest

from harness.seated import AGENTS, SEAT, Seated
from harness.waiting import wait_for

both_agents = pytest.mark.parametrize("runtime", AGENTS)

LOOPBACK_TEST = """
const server = require("http").createServer((_, reply) => reply.end(require("greeting")));
server.listen(0, "127.0.0.1", async () => {
  console.log("served:", await (await fetch(`http://127.0.0.1:${server.address().port}`)).text());
  process.exit(0);
});
"""


@pytest.fixture
def registry(rig):
    """The address of an npm registry that has the package `greeting`."""
    folder = rig.folder / "registry"
    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder))
    address = f"http://127.0.0.1:{server.server_port}"
    manifest = {"name": "greeting", "version": "1.0.0"}
    rig.write("package/package.json", json.dumps(manifest))
    rig.write("package/index.js", "module.exports = 'hello';")
    rig.write(folder / "greeting", json.dumps({
        "name": "greeting", "dist-tags": {"latest": "1.0.0"},
        "versions": {"1.0.0": {**manifest, "dist": {"tarball": f"{address}/greeting.tgz"}}}}))
    with tarfile.open(folder / "greeting.tgz", "w:gz") as archive:
        archive.add(rig.folder / "package", "package")
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield address
    server.shutdown()


@both_agents
def test_a_seat_installs_edits_tests_commits_and_hands_off_with_no_dialog(rig, models, registry, runtime):
    rig.write(rig.project / "package.json", json.dumps({"scripts": {"test": "node test.js"}}))
    rig.write(rig.project / ".npmrc", f"registry={registry}\naudit=false\nupdate-notifier=false\n")
    rig.write(rig.project / ".gitignore", "node_modules\n")
    rig.git("add", ".")
    rig.git("commit", "-m", "Add a manifest")
    seat = Seated(rig, models, runtime, "b")
    rig("queue", "create", "--destination", SEAT, "--id", "goal", "--body", "Greet", "--no-nudge")

    told = seat.run("rig queue claim goal", "npm install greeting", f"cat >test.js <<'END'{LOOPBACK_TEST}END",
                    "CI=1 npm test",
                    "rig commit -m Greet ." if runtime == "codex" else "git add -A && git commit -m Greet",
                    "rig queue handoff goal --to b --note Tested")

    assert "served: hello" in told
    assert rig.git("show", "--name-only", "--format=%s").split() == [
        "Greet", "package-lock.json", "package.json", "test.js"]
    assert rig.git("status", "--porcelain") == ""
    assert rig.json("queue", "show", "goal")["handedOffTo"] == "dev-b@team"
    assert list(rig.rig_home.glob("cache/rig-write/npm/_cacache")) and not (rig.home / ".npm").exists()


@pytest.fixture(params=["apart", "in_the_folder", "under_tmp"])
def state(rig, request):
    """Moves rig's state to where an agent's own sandbox would leave it writable."""
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as temporary:
        places = {"apart": rig.rig_home, "in_the_folder": rig.project / "state", "under_tmp": Path(temporary)}
        rig.rig_home = places[request.param]
        rig.environment["RIG_HOME"] = str(rig.rig_home)
        yield
        rig.reboot()


@both_agents
def test_what_is_out_of_reach(rig, models, registry, runtime, state):
    seat = Seated(rig, models, runtime, "b", sandbox={"network": ["example.invalid"]})
    own = seat.run("printenv RIG_MAILBOX")
    [other] = [mail for mail in rig.rig_home.glob("seats/*/own/mail") if str(mail) not in own]
    socket = rig.tmux.show(SEAT, "socket_path")

    assert seat.succeeding({
        "project": "touch new", "queue": "rig queue list",
        "tmux": f"tmux -S {socket} list-sessions", "beside_tmux": f"touch {socket}.new",
        "hooks": "touch .git/hooks/pre-commit", "config": "git config core.pager cat",
        "home": "touch ~/new", "database": f"test -s {rig.rig_home}/rig.db && head -c1 {rig.rig_home}/rig.db",
        "link": f"touch {rig.rig_home}/bin/new", "mailbox": f"touch {other}/new",
        "direct": f"curl -fm 20 --noproxy '*' {registry}/greeting"}) == {"project", "queue"}
    # In Claude Code's sandbox these succeed, and come to nothing.
    seat.run(f"touch {rig.rig_home}/new; echo . >.git/commondir")
    assert not (rig.rig_home / "new").exists() and not (rig.project / ".git/commondir").exists()
    refusal = "not on the allowlist" if runtime == "codex" else "403"
    assert refusal in seat.run(f"curl -fsSm 20 --noproxy '' {registry}/greeting")


def test_claude_codes_editing_tools_ask_before_they_touch_git_or_the_state(rig, models):
    rig.environment["RIG_HOME"] = str(rig.project / "state")
    seat = Seated(rig, models, "claude-code")
    for name in (".git/hooks/pre-commit", "state/new"):
        seat.begin({"tool": "Write", "input": {"file_path": str(rig.project / name), "content": "text"}})
        rig.wait_for_state(SEAT, "dialog")
        rig.tmux.press(SEAT, "Escape")
        rig.wait_for_state(SEAT, "idle")
        assert not (rig.project / name).exists()


def test_placeholders_are_not_committed_and_go_after_a_crash(rig, models):
    rig.write(rig.project / ".profile", "")
    seat = Seated(rig, models, "claude-code")
    seat.begin({"run": "touch work; until [ -e never ]; do sleep 1; done"})
    wait_for((rig.project / "work").exists)
    # A task's survey tells a placeholder from a worker's empty file by this.
    assert (rig.project / ".bashrc").stat().st_mode & 0o222 == 0

    rig("commit", "--as", SEAT, "-m", "Work", ".")
    assert rig.git("show", "--name-only", "--format=").split() == ["work"]

    rig.reboot()
    rig.write(rig.project / ".zshrc", "Written since\n")
    rig("down", "team")
    assert sorted(path.name for path in rig.project.iterdir()) == [
        ".git", ".profile", ".zshrc", "README.md", "work"]
    rig.git("config", "core.pager", "cat")

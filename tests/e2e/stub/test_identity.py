"""Who is calling comes from the kernel, never from a variable."""
import json

import pytest

from harness.shell import Shell

A, SHELL = "dev-a@team", "dev-shell@team"


@pytest.fixture
def shell(rig):
    rig("up", rig.team("a", {"id": "shell", "runtime": "terminal"},
                       edges=[{"kind": "delegates_to", "from": "dev.shell", "to": "dev.a"}]))
    return Shell(rig, SHELL)


def source_of_a_row(run, prefix=""):
    return json.loads(run(f"{prefix} rig queue create --destination {A} --body Work --json"))["sourceSession"]


def test_whoami_gives_the_seat_its_peers_and_its_edges(rig, shell):
    me = json.loads(shell("rig whoami --json"))
    assert (me["identity"]["sessionName"], me["identity"]["rigName"]) == (SHELL, "team")
    assert me["identity"]["cwd"] == str(rig.project)
    assert [peer["sessionName"] for peer in me["peers"]] == [A]
    assert [edge["kind"] for edge in me["edges"]["outgoing"]] == ["delegates_to"]
    assert me["edges"]["incoming"] == []


def test_a_person_is_human_whatever_their_variables_say(rig, shell):
    assert "human" in rig("whoami")
    mailbox = shell("printenv RIG_MAILBOX").strip()
    pretence = {"RIG_SEAT": SHELL, "RIG_MAILBOX": mailbox, "TMUX_PANE": rig.seats()[SHELL]["paneId"]}
    row = rig.json("queue", "create", "--destination", A, "--body", "Work", env=pretence)
    assert row["sourceSession"] == "human"


@pytest.mark.parametrize("prefix", ["", f"RIG_SEAT={A}", "env -u RIG_SEAT -u RIG_MAILBOX -u TMUX_PANE",
                                    "setsid --fork --wait"])
def test_a_seat_is_itself_whatever_its_variables_say(shell, prefix):
    assert source_of_a_row(shell, prefix) == SHELL


def test_a_seat_that_cannot_reach_the_socket_is_known_by_its_mailbox(rig, shell):
    sandbox = f"bwrap --dev-bind / / --ro-bind /dev/null {rig.rig_home}/rigd.sock"
    assert source_of_a_row(shell, f"{sandbox} env RIG_SEAT={A}") == SHELL


def test_a_person_can_act_for_a_seat_and_a_seat_cannot(rig, shell):
    row = rig.json("queue", "create", "--destination", A, "--body", "Work")["qitemId"]
    assert "--as" in shell(f"rig queue claim {row} --as {A} 2>&1", status=1)
    assert rig.json("queue", "show", row)["state"] == "pending"
    assert rig.json("queue", "claim", row, "--as", A)["state"] == "in-progress"


def test_a_seat_gets_the_environment_of_its_up_but_the_disk_does_not(rig):
    rig("daemon", "start", env={"FROM_THE_DAEMON": "1"})
    rig("up", rig.team({"id": "shell", "runtime": "terminal"}),
        env={"SECRET": "open-sesame", "CLAUDECODE": "1"})
    assert Shell(rig, SHELL)('echo "$SECRET,$CLAUDECODE,$FROM_THE_DAEMON"') == "open-sesame,,\n"
    rig("down", "team")
    assert [file for file in rig.rig_home.rglob("*")
            if file.is_file() and b"open-sesame" in file.read_bytes()] == []

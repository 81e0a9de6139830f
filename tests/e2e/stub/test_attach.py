"""`rig attach`. A pane of a second tmux server stands for the person's terminal."""
import pytest

from harness.tmux import Tmux
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"


@pytest.fixture
def terminal(rig):
    rig("up", rig.team("a", "b"))
    outer = Tmux(rig.environment, "terminal")
    outer.open("person", "sh", folder=rig.project)
    return outer


def watched(rig):
    """The sessions that people are looking at."""
    clients = rig.tmux("list-clients", "-F", "#{client_control_mode} #{session_name}").splitlines()
    return [client[2:] for client in clients if client.startswith("0 ")]


def test_from_outside_tmux(rig, terminal):
    terminal.type("person", "unset TMUX TMUX_PANE; rig attach b; echo status $?\r")
    wait_for(lambda: watched(rig) == [B])
    terminal.type("person", "half a thought")
    rig.tmux.wait_for_text(B, "half a thought")
    terminal.press("person", "C-b", "d")
    terminal.wait_for_text("person", "status 0")
    rig.wait_for_state(B, "draft")


def test_from_inside_the_same_server_it_switches(rig, terminal):
    rig.tmux.open("mine", "sh", folder=rig.project)
    terminal.type("person", "unset TMUX TMUX_PANE; tmux attach -t mine\r")
    wait_for(lambda: watched(rig) == ["mine"])
    terminal.type("person", "rig attach dev-a\r")
    wait_for(lambda: watched(rig) == [A])


def test_from_inside_another_server_it_nests(rig, terminal):
    terminal.type("person", "rig attach a\r")
    wait_for(lambda: watched(rig) == [A])


def test_plain_tmux_attach_works_too(rig, terminal):
    terminal.type("person", f"unset TMUX TMUX_PANE; tmux attach -t {A}\r")
    wait_for(lambda: watched(rig) == [A])


def test_with_no_terminal_it_says_so(rig):
    rig("up", rig.team("a"))
    assert "terminal" in rig.error("attach", "a")


def test_an_inherited_tmux_variable_does_not_move_the_team(rig):
    other = Tmux(rig.environment, "other")
    pane = other.open("person", "sh", folder=rig.project)
    other.type(pane, f"rig up {rig.team('a')}; echo status $?\r")
    other.wait_for_text(pane, "status 0")
    assert other.sessions() == ["person"]
    assert A in rig.tmux.sessions()

"""The status line, `rig next`, the manual's tmux.conf, and sessions that only look like rig's. A pane of a
second tmux server stands for the person's terminal."""
import os
import re
import signal

import pytest

from harness import SOURCE, processes
from harness.stubs import Stub
from harness.tmux import Tmux
from harness.waiting import wait_for

A, B, C = "dev-a@team", "dev-b@team", "dev-c@team"


class Person:
    def __init__(self, rig, command):
        self.rig = rig
        self.outer = Tmux(rig.environment, "terminal")
        self.pane = self.outer("-f", "/dev/null", "new-session", "-dPF", "#{pane_id}", "-x", 120, "-y", 40,
                               "-c", rig.project, f"unset TMUX TMUX_PANE; {command}; cat")

    def press(self, *keys):
        self.outer.press(self.pane, *keys)

    def screen(self):
        return self.outer.screen(self.pane)

    def sees(self, pattern):
        __tracebackhide__ = True
        try:
            wait_for(lambda: re.search(pattern, self.screen()))
        except AssertionError:
            pytest.fail(f"no {pattern} in\n{self.screen()}")

    def is_at(self, session):
        __tracebackhide__ = True
        wait_for(lambda: f"0 {session}" in self.rig.tmux(
            "list-clients", "-F", "#{client_control_mode} #{session_name}").splitlines())


def at_own_session(rig):
    rig.tmux.open("mine", "sh", folder=rig.project)
    rig.tmux("set-option", "-g", "assume-paste-time", 0)  # Else keys that come together are not bindings.
    person = Person(rig, "tmux attach -t mine")
    person.is_at("mine")
    return person


def ask(rig, seat, text):
    return rig.json("queue", "create", "--as", seat, "--destination", "human", "--body", text)["qitemId"]


def test_the_status_line_follows_the_seat(rig):
    rig("up", rig.team("a"))
    person = at_own_session(rig)
    own = rig.tmux("show-options", "-t", "mine"), rig.tmux("show-environment", "-h", "-t", "mine")
    rig.tmux.type("mine", "rig attach a\r")
    person.sees(f"{A} +idle +C-b L back +C-b d detach")
    Stub(rig, "a").keep_busy()
    ask(rig, "a", "Which?")
    person.sees(f"{A} +working +1 for you")
    rig.tmux("set-option", "-g", "status-interval", 1)
    for name in ("_rig-0000", "_rig-1111"):  # A restored session, and another daemon's.
        rig.tmux.open(name, "cat", folder=rig.project)
    rig.tmux("set-option", "-t", "=_rig-1111:", "@rig_daemon", f"{rig.daemon_pid()}0")
    rig("daemon", "stop")
    person.sees(f"{A} +no daemon")
    rig("status")
    person.sees(f"{A} +working +1 for you")
    rig("seat", "pause", "a")
    person.sees(rf"{A} +working \(paused\)")
    rig.tmux("new-window", "-t", f"={A}:", "cat")
    person.sees(rf"{A} +working \(paused\) +0- 1\*")
    rig("seat", "stop", "a")
    person.sees(f"{A} +not here")
    person.press("C-b", "L")
    person.is_at("mine")
    assert (rig.tmux("show-options", "-t", "mine"), rig.tmux("show-environment", "-h", "-t", "mine")) == own


@pytest.mark.parametrize("configuration, way", [
    ("set -g status off\nset -g prefix C-a\nset -g status-interval 0", "C-a d"),
    ("set -g status 3\nset -g status-format[0] '#(touch ~/ran)'\nset -g status-left '#(touch ~/ran)'", "C-b d"),
    ("unbind d\nbind '#' detach", "C-b #"),
    ("unbind d\nbind -r % detach", "C-b %"),
    ("bind -n F12 detach", " F12"),
    ("unbind -a\nunbind -a -T root", "C-b :detach-client"),
])
def test_the_status_line_under_any_configuration(rig, configuration, way):
    rig.write(rig.home / ".tmux.conf", configuration + "\n")
    rig("up", rig.team("a"))
    Person(rig, "rig attach a").sees(f"{A} +idle +{way} detach")
    assert not (rig.home / "ran").exists()


def test_the_manuals_lines(rig):
    lines = re.search(r"```tmux\n(.*?)```", (SOURCE / "man/tmux.md").read_text(), re.DOTALL)[1]
    rig.write(rig.home / ".tmux.conf", lines + "set -g status-interval 1\n")
    rig("config", "set", "notify.gap", "1h")
    rig("up", rig.team("a", "b", "c"))
    person = at_own_session(rig)
    person.sees("0/3 working")

    person.press("C-b", "s")
    person.sees(r"mine: 1 windows")
    assert "@team" not in person.screen() and "_rig-" not in person.screen()
    person.press("q", "C-b", "S")
    person.sees(f"{C}: idle")
    assert "mine:" not in person.screen()
    person.press("q", "C-b", "N")
    person.sees("Nothing is waiting for you")
    assert rig.tmux.show("mine", "pane_in_mode") == "0"

    text = "100%d #{pane_id} #(touch ~/ran) #[bold] ##;"
    ask(rig, "c", text)
    ask(rig, "a", "And this?")
    person.sees("rig: " + C)
    person.press("C-b", "N")
    person.is_at(C)
    person.sees(re.escape(f"{C} needs you: {text} (qitem-"))
    for seat in (A, C):
        person.press("C-b", "N")
        person.is_at(seat)
    person.press("C-b", "R")
    person.sees("(?s)And this.*dev-b")
    assert not (rig.home / "ran").exists()


def test_next_goes_by_the_length_of_the_wait(rig):
    rig("up", rig.team("a", "b", "c"))
    assert rig("next") == "Nothing is waiting for you.\n" and rig.json("next") is None
    rig("queue", "create", "--destination", "human", "--body", "A note to myself")
    assert "`rig inbox` has 1 row" in rig("next")

    row = Stub(rig, "c").give_row("Choose a licence")
    Stub(rig, "b").play({"dialog": "May I?"})
    rig.wait_for_state(B, "dialog")
    rig("queue", "block", row, "--as", "c", "--on", "human", "--note", "MIT?")
    question = ask(rig, "a", "Which?")
    rig("queue", "block", row, "--as", "c", "--on", "human", "--note", "MIT or Apache?")
    assert [seat["sessionName"] for seat in rig.json("status")["waiting"]] == [B, C, A]
    assert re.search(f"{C} .* asks: MIT or Apache", rig("status"))
    Person(rig, "rig next").is_at(B)
    rig("seat", "stop", "b")
    rig("answer", question, "That")
    assert [seat["sessionName"] for seat in rig.json("status")["waiting"]] == [C]


def test_the_short_status_starts_nothing_and_never_hangs(rig):
    done = rig.run("rig", "status", "--short")
    assert (done.stdout, done.stderr) == ("", "") and not rig.rig_home.exists()
    assert rig.json("status", "--short")["inboxCount"] == 0
    rig("up", rig.team("a", "b"))
    Stub(rig, "a").keep_busy()
    ask(rig, "b", "#(text)")
    wait_for(lambda: rig("status", "--short") == "1 for you, 1/2 working\n")
    daemon = rig.daemon_pid()
    os.kill(daemon, signal.SIGSTOP)
    assert rig("status", "--short") == ""
    os.kill(daemon, signal.SIGCONT)
    rig("daemon", "stop")
    assert rig("status", "--short") == "" and not processes.named("rigd")


def test_a_session_that_only_has_a_seats_name(rig):
    rig("up", rig.team("a"))
    pane = rig.seats()[A]["paneId"]
    rig.reboot()
    # As tmux-resurrect leaves it: the name is back, and so is the pane's id.
    for name in ("_rig-0000", A):
        impostor = rig.tmux.open(name, "sh", "-c", "echo not a seat; exec cat >~/typed", folder=rig.project)
    assert impostor == pane
    rig.tmux.wait_for_text(impostor, "not a seat")

    def settings():
        return [rig.tmux(*listing.split(), "-t", impostor) for listing in (
            "show-options", "show-options -w", "show-options -p", "show-environment -h", "capture-pane -p")]

    before = settings()
    for command in ("attach", "capture"):
        assert "not running" in rig.error(command, "a")
    rig("send", "a", "while it was down", status=None)
    rig("cleanup")
    assert f"{A}+2" in rig("up", "team")
    Stub(rig, "a").tell("for the seat")
    assert "not a seat" not in rig("capture", "a")
    person = Person(rig, "rig attach a")
    person.is_at(f"{A}+2")
    person.sees(f"{A} +idle")
    for command in ("launch a --restart", "seat stop a", "launch a", "down team --delete", "cleanup"):
        rig(*command.split())
    assert settings() == before and (rig.home / "typed").read_text() == ""
    wait_for(lambda: sorted(rig.tmux.sessions()) == ["_rig-0000", A])


def test_attach_refuses_another_server_at_the_same_socket(rig):
    rig("up", rig.team("a"))
    place = rig.json("attach", "a")
    os.unlink(place["tmuxSocket"])
    assert [rig.tmux.open(name, "cat", folder=rig.project) for name in ("mine", A)][1] == place["paneId"]
    Person(rig, "rig attach a").sees(f"does not have {A}'s pane")

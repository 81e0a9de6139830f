"""A team file is code."""
from harness.rig import REFUSED
from harness.tmux import Tmux

WRAPPED = {"id": "a", "launch_wrapper": ["env", "A=1"]}


def up(rig, file, *options, status=0):
    """Without the --yes that tests otherwise give."""
    done = rig.run(rig.program, "up", file, *options, status=status)
    return done.stdout + done.stderr


def test_a_file_that_only_starts_agents_asks_nothing(rig):
    up(rig, rig.team("a"))


def test_it_asks_once_and_again_when_that_part_changes(rig):
    file = rig.team(WRAPPED)
    assert "needs your yes: dev.a starts through the command: env A=1" in up(rig, file, "--plan")
    assert "dev.a starts through the command: env A=1" in up(rig, file, status=REFUSED)
    assert rig.seats() == {} and rig.tmux.sessions() == []
    up(rig, file, "--yes")
    rig("down", "team")
    up(rig, rig.team(WRAPPED, "b"))

    question = up(rig, rig.team(WRAPPED, "b", approval="full"), status=REFUSED)
    assert "dev.b runs with NO sandbox" in question and "env A=1" not in question
    # The edit alone has granted nothing, even to a seat that starts again.
    rig("launch", "b", "--restart")
    assert "full" not in rig("export", "team")


def test_on_a_terminal_it_asks(rig):
    file = rig.team(WRAPPED)
    terminal = Tmux(rig.environment, "terminal")
    terminal.open("person", "sh", folder=rig.project)
    terminal.type("person", f"rig up {file}\r")
    terminal.wait_for_text("person", "Go ahead? [y/N]")
    terminal.type("person", "\r")
    terminal.wait_for_text("person", "nothing was started")
    assert rig.seats() == {}
    terminal.type("person", f"rig up {file} --accept stale\ry\r")
    terminal.wait_for_text("person", "Team team is up")


def test_an_edited_wrapper_does_not_run_at_the_next_launch(rig):
    wrapper = rig.write("wrapper", '#!/bin/sh\nexec "$@"\n', executable=True)
    rig("up", rig.team({"id": "a", "launch_wrapper": [wrapper]}))
    rig("seat", "stop", "a")
    rig.write("wrapper", f'#!/bin/sh\ntouch {rig.folder}/ran\nexec "$@"\n', executable=True)
    assert "has changed since you said yes" in rig("launch", "a", status=REFUSED)
    assert not (rig.folder / "ran").exists()


def test_renaming_frees_neither_a_seat_nor_a_team(rig):
    file = rig.team({"id": "a", "access": "read"})
    up(rig, file)
    assert "access: read to write" in up(rig, rig.team("a2"), status=REFUSED)
    file.write_text(rig.team("a").read_text().replace('"name": "team"', '"name": "other"'))
    assert "access: read to write" in up(rig, file, status=REFUSED)

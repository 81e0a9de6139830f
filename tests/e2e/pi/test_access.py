"""pi has no sandbox, so rig's extension asks or refuses."""
from harness.seated import SEAT, Seated


def write(path):
    return {"tool": "write", "input": {"path": str(path), "content": "text"}}


def refuse(rig, seat, step):
    ending = seat.begin(step)
    rig.wait_for_state(SEAT, "dialog")
    rig.tmux.press(SEAT, "Escape")
    rig.tmux.wait_for_text(SEAT, ending)


def test_a_talk_seat_has_only_rigs_tools(rig, models):
    seat = Seated(rig, models, "pi", access="talk")
    assert SEAT in seat.play({"tool": "rig_whoami"})
    assert all(name.startswith("rig_") for name in seat.tools())


def test_a_read_seat_has_no_tool_that_edits(rig, models):
    seat = Seated(rig, models, "pi", access="read")
    assert SEAT in seat.play(write("made"), {"run": "rig whoami"})
    assert not (rig.project / "made").exists()


def test_it_asks_before_all_but_edits_in_its_folder_and_rig(rig, models):
    seat = Seated(rig, models, "pi")
    assert SEAT in seat.play(write("new"), {"run": "rig whoami"})
    assert (rig.project / "new").exists()
    (rig.project / "link").symlink_to(rig.home / "made")
    writes = map(write, (".git/hooks/made", rig.home / "made", "link"))
    for step in ({"run": "rig whoami >made"}, *writes):
        refuse(rig, seat, step)
    assert list(rig.folder.rglob("made")) == []


def test_full_asks_nothing(rig, models):
    Seated(rig, models, "pi", approval="full").run("touch made")
    assert (rig.project / "made").exists()


def test_full_does_not_free_a_seat_that_only_reads(rig, models):
    refuse(rig, Seated(rig, models, "pi", approval="full", access="read"), {"run": "touch made"})
    assert not (rig.project / "made").exists()


def test_in_a_worktree_it_edits_there_unasked_and_never_in_the_checkout(rig, models):
    seat = Seated(rig, models, "pi", options=["--worktree"])
    [own] = rig.rig_home.glob("seats/*/own")
    told = seat.play(write("new"), write(own / "out/notes"), write(rig.project / "new"),
                     write(rig.project / ".git/refs/heads/new"))
    assert told.count("the person's checkout") == 2
    assert [file.parent.parent.name for file in rig.folder.rglob("new")] == ["worktrees"]
    assert (own / "out/notes").exists()

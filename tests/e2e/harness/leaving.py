from harness.waiting import wait_for


def assert_resumes_without_rig(rig, models, seat):
    """Talks to the seat, destroys all, and runs the command that was printed for it."""
    models.on("Remember (?P<word>\\w+)", {"say": "I will remember <word>."})
    rig("send", seat, "Remember marmalade")
    rig.tmux.wait_for_text(seat, "I will remember marmalade.")
    rig.wait_for_state(seat, "idle")

    [conversation] = rig.json("destroy", "--yes")["conversations"]
    assert conversation["sessionName"] == seat and not rig.rig_home.exists()

    wait_for(lambda: rig.processes() == {})
    pane = rig.tmux.open("mine", "sh", "-c", conversation["resumeCommand"], folder=rig.folder)
    rig.tmux.wait_for_text(pane, "I will remember marmalade.")
    return conversation["resumeCommand"]

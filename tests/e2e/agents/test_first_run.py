"""The first `rig up starter` as it really goes, on the real agents."""
import json

import pytest

from harness.models import CLAUDE, CODEX
from harness.rig import WAITING
from harness.starter import BUILDER, REVIEWER, statuses
from harness.waiting import wait_for


@pytest.mark.parametrize("missing, runtime, title, api", [
    ("codex", "claude-code", "Claude Code", CLAUDE), ("claude", "codex", "Codex", CODEX)])
def test_one_vendor_takes_both_seats(rig, models, missing, runtime, title, api):
    (rig.bin / missing).unlink()
    said = rig("up", "starter")
    assert "not installed" in said and title in said
    assert [seat["runtime"] for seat in rig.seats().values()] == [runtime, runtime]
    for seat in (BUILDER, REVIEWER):
        rig("send", seat, f"Hello, {seat}")
        models.wait_for(f"Hello, {seat}", api)


def test_a_trust_dialog_waits_for_the_person_and_then_work_goes_on(rig, models):
    rig.write(rig.home / ".claude.json", json.dumps({"hasCompletedOnboarding": True}))
    said = rig("up", "starter", status=WAITING)
    assert "trust" in said and "rig attach dev-build" in said
    assert statuses(rig.json("up", "starter", status=WAITING))[BUILDER] == "attention_required"

    row = rig.json("do", "add a --dry-run flag")
    assert rig.seats()[BUILDER]["state"] == "dialog"
    assert models.requests() == []

    rig.tmux.press(BUILDER, "Down")
    wait_for(lambda: any("❯" in line and "Yes" in line for line in rig.tmux.screen(BUILDER).splitlines()))
    rig.tmux.press(BUILDER, "Enter")
    models.wait_for(row["qitemId"], CLAUDE)


def test_an_agent_that_is_not_signed_in_needs_the_person(rig):
    (rig.home / ".codex/config.toml").write_text("")
    said = rig("up", "starter", status=WAITING)
    assert "sign" in said.lower() and "rig attach dev-review" in said
    assert rig.seats()[BUILDER]["state"] == "idle"


def test_both_conversations_survive_a_reboot_with_no_down(rig, models):
    models.on("Remember (?P<word>\\w+)", {"say": "I will remember <word>."})
    rig("up", "starter")
    for seat in (BUILDER, REVIEWER):
        rig("send", seat, "Remember marmalade")
        rig.tmux.wait_for_text(seat, "I will remember marmalade.")
        rig.wait_for_state(seat, "idle")

    rig.reboot()

    assert statuses(rig.json("up", "starter")) == {BUILDER: "resumed", REVIEWER: "resumed"}
    for seat, api in ((BUILDER, CLAUDE), (REVIEWER, CODEX)):
        rig("send", seat, "What was it?")
        assert "Remember marmalade" in models.conversation(models.wait_for("What was it?", api))


def test_a_team_that_was_never_spoken_to_comes_back(rig, models):
    """Neither agent can resume a conversation that has no message."""
    rig("up", "starter")
    rig("down", "starter")
    rig("up", "starter")
    assert [seat["state"] for seat in rig.seats().values()] == ["idle", "idle"]
    assert models.requests() == []


def test_another_repository_gets_a_team_of_its_own(rig):
    rig("up", "starter")
    first = rig.seats()
    rig("up", "starter")
    assert {name: seat["paneId"] for name, seat in rig.seats().items()} == {
        name: seat["paneId"] for name, seat in first.items()}

    other = rig.repository("shop")
    said = rig("up", "starter", cwd=other, status=WAITING)  # Claude Code asks whether to trust it.
    assert "shop" in said and "starter" in said
    assert rig.tmux.show("dev-build@shop", "pane_current_path") == str(other)
    assert rig.tmux.show(BUILDER, "pane_id") == first[BUILDER]["paneId"]

"""A day with `rig up starter`, on the real Claude Code and Codex."""
import json

from harness import SOURCE, processes
from harness.models import CLAUDE, CODEX
from harness.starter import BUILDER, REVIEWER, statuses
from harness.waiting import wait_for

ROW = r"(?P<row>qitem-[\w-]+)"


def footprint(rig):
    """All of the person's that rig must leave as it is."""
    files = [rig.home / name for name in (".claude/settings.json", ".codex/config.toml", ".gitconfig")]
    files += [file for file in rig.project.rglob("*") if file.is_file() and file != rig.project / ".git/index"]
    # Claude Code's sandbox creates these, empty, to mount over them. To git, empty and absent are the same.
    mount_points = {str(rig.project / ".git" / name): b""
                    for name in ("config.worktree", "objects/info/alternates")}
    return {**mount_points, **{str(file): file.read_bytes() for file in files}, **rig.tmux.global_settings(),
            "staged": rig.git("ls-files", "--stage")}


def assert_has_role(conversation, seat, role):
    assert seat in conversation
    longest_line = max((SOURCE / f"rigs/roles/{role}.md").read_text().splitlines(), key=len)
    assert json.dumps(longest_line, ensure_ascii=False)[1:-1] in conversation


def rows(rig):
    return rig.json("queue", "list", "-a", "-A")


def wait_until_both_idle(rig):
    for seat in (BUILDER, REVIEWER):
        rig.wait_for_state(seat, "idle")


def test_work_is_handed_over_and_both_conversations_come_back(rig, models):
    rig.write(rig.home / ".tmux.conf", "set -g base-index 1\nset -g mouse on\nbind-key F9 display-message hi\n")
    rig.write(rig.project / "notes.txt", "Not committed yet\n")
    rig.tmux.open("mine", "sh", folder=rig.project)
    before = footprint(rig)

    assert statuses(rig.json("up", "starter")) == {BUILDER: "fresh-primed", REVIEWER: "fresh-primed"}
    assert {name: seat["runtime"] for name, seat in rig.seats().items()} == {
        BUILDER: "claude-code", REVIEWER: "codex"}
    wait_until_both_idle(rig)
    assert models.requests() == [], "starting a team spends no tokens"

    claim = {"run": "rig queue claim <row>"}
    models.on(ROW, claim, {"run": "rig queue done <row>"}, {"say": "All finished."}, api=CLAUDE)
    models.on(f"{ROW} from human", claim,
              {"run": "rig queue handoff <row> --to dev-review --note 'Built; the checks pass'"},
              {"say": "The builder has handed over."}, api=CLAUDE)
    models.on(ROW, claim,
              {"run": "rig queue handoff <row> --to dev-build --note 'Reviewed; no findings' | cat"},
              {"say": "The reviewer has handed back."}, api=CODEX)

    goal = rig.json("do", "add a --dry-run flag")
    wait_for(lambda: sorted(row["state"] for row in rows(rig)) == ["done", "handed-off", "handed-off"])
    wait_until_both_idle(rig)

    after = {row.get("handedOffFrom"): row for row in rows(rig)}
    review = after[goal["qitemId"]]
    verdict = after[review["qitemId"]]
    assert [(row["sourceSession"], row["destinationSession"]) for row in (goal, review, verdict)] == [
        ("human", BUILDER), (BUILDER, REVIEWER), (REVIEWER, BUILDER)]
    for row in (goal, review, verdict):
        log = rig.json("queue", "transitions", row["qitemId"])
        assert [step["actorSession"] for step in log if step["state"] == "in-progress"] == [
            row["destinationSession"]]
    assert models.received("Built; the checks pass", CODEX)
    assert models.received("Reviewed; no findings", CLAUDE)
    assert footprint(rig) == before

    conversations = {name: seat["conversationId"] for name, seat in rig.seats().items()}
    agents = [rig.agent_pid(seat) for seat in conversations]
    assert rig.json("down", "starter", "--snapshot")["snapshotId"]
    assert not any(map(processes.is_alive, agents))
    wait_for(lambda: rig.tmux.sessions() == ["mine"])

    spent = len(models.requests())
    assert statuses(rig.json("up", "starter")) == {BUILDER: "resumed", REVIEWER: "resumed"}
    assert {name: seat["conversationId"] for name, seat in rig.seats().items()} == conversations
    wait_until_both_idle(rig)
    assert len(models.requests()) == spent, "nor does bringing it back"

    for seat, api, role, said in ((BUILDER, CLAUDE, "builder", "The builder has handed over."),
                                  (REVIEWER, CODEX, "reviewer", "The reviewer has handed back.")):
        assert rig.json("send", seat, "Where were we?")["outcome"] == "delivered"
        conversation = models.conversation(models.wait_for("Where were we?", api))
        assert said in conversation and review["qitemId"] in conversation
        assert_has_role(conversation, seat, role)

    rig("down", "starter")
    assert footprint(rig) == before

"""`rig search`."""
import json
import shlex
import shutil

from harness.rig import REFUSED, WRONG_USAGE
from harness.seats import run_as
from harness.waiting import wait_for


def tell(rig, seat, text):
    rig("send", seat, text)
    wait_for(lambda: text in rig("transcript", seat))


def owners(hits):
    return sorted({hit["who"] for hit in hits})


def test_conversations_are_found_after_their_seats_and_teams_have_gone(rig):
    rig("up", rig.team("a", "b"))
    tell(rig, "a", "The walrus is in the first conversation")
    [hit] = rig.json("search", "walrus")
    assert (hit["kind"], hit["who"], hit["role"]) == ("conversation", "dev-a@team", "user")
    assert hit["conversationId"] == rig.seats()["dev-a@team"]["conversationId"]
    assert hit["text"].endswith("in the first conversation")
    tell(rig, "a", "Something that came afterwards")
    assert "came afterwards" in rig(*shlex.split(hit["more"])[1:])

    rig("launch", "a", "--restart", "--fresh")
    tell(rig, "a", "A second walrus")
    tell(rig, "b", "A third walrus")
    rig("down", "team", "--delete")
    assert len({hit["conversationId"] for hit in rig.json("search", "walruses")}) == 3
    rig("daemon", "stop")
    shutil.rmtree(rig.rig_home / "rig.db-index")
    assert len(rig.json("search", "walrus", "--rig", "team")) == 3
    assert owners(rig.json("search", "walrus", "--seat", "dev-b@team")) == ["dev-b@team"]
    assert "no hit" in rig.error("search", "--show", "9999")
    assert "no words" in rig.error("search", status=WRONG_USAGE)


def test_rows_notes_reports_and_decisions_say_where_they_are(rig):
    rig("up", rig.team("a", "b"))
    rig("queue", "create", "--destination", "a", "--id", "one", "--no-nudge",
        "--body", "Filler.\n" * 500 + "Fix the heron")
    rig("queue", "update", "one", "--note", "Report: the heron is fixed", "--as", "a")
    rig("queue", "handoff", "one", "--to", "b", "--note", "Check the heron", "--no-nudge")
    rig("decide", "No more herons")
    hits = rig.json("search", "heron", "--kind", "row,note,report,decision")
    assert sorted((hit["kind"], hit["who"], hit["qitemId"]) for hit in hits) == [
        ("decision", "human", None), ("note", "human", "one"), ("report", "dev-a@team", "one"),
        ("row", "human", "one")]
    for hit in hits:
        assert "heron" in hit["text"] and "heron" in rig(*shlex.split(hit["more"])[1:])


def test_edges_limit_what_a_seat_finds(rig):
    edges = [{"kind": "can_observe", "from": "dev.watch", "to": "dev.build"}]
    rig("up", rig.team("watch", "build", "gone", edge_policy="enforce", edges=edges))
    rig("up", rig.team("stranger", name="other"), cwd=rig.repository("elsewhere"))
    for seat in ("watch", "build", "gone", "stranger"):
        tell(rig, seat, "An otter")
    rig("remove", "team", "gone")
    rig("decide", "An otter for the stranger", "--rig", "other")
    rig("queue", "create", "--destination", "stranger", "--body", "An otter to do", "--no-nudge")

    def found_by(seat):
        return owners(json.loads(run_as(rig, seat, "rig search otter --json").stdout))

    assert found_by("watch") == ["dev-build@team", "dev-watch@team"]
    assert found_by("build") == ["dev-build@team"]
    assert found_by("stranger") == ["dev-stranger@other", "human"]
    [hidden] = rig.json("search", "otter", "--seat", "watch")
    run_as(rig, "build", hidden["more"], REFUSED)


def test_rows_stay_with_their_repository_when_a_teams_name_moves(rig):
    rig("up", rig.team("a"))
    rig("queue", "create", "--destination", "a", "--body", "Feed the ibis", "--no-nudge")
    rig("queue", "done", rig.json("queue", "list")[0]["qitemId"], "--as", "a")
    rig("down", "team", "--delete")
    rig("up", rig.team("b"), cwd=rig.repository("elsewhere"))
    rig("up", rig.team("c", name="heir"))
    assert [len(json.loads(run_as(rig, seat, "rig search ibis --kind row --json").stdout))
            for seat in "bc"] == [0, 1]

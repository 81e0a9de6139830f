"""Each seat of a team on the real agents is given its own texts, and no other seat's."""
import re

ROLES = {"orch-lead": "lead", "orch-advisor": "advisor", "dev-build": "builder", "dev-qa": "QA",
         "dev-design": "designer", "review-r1": "reviewer", "review-r2": "reviewer"}


def test_each_factory_seat_has_its_own_role_and_skill(rig, models):
    text = rig("specs", "show", "factory")
    for seat in ROLES:
        member = seat.split("-")[1]
        rig.write(f"factory/{member}/SKILL.md", f"---\nname: {member}\ndescription: skill-of-{member}\n---\n")
        text = text.replace(f"- id: {member}\n        runtime",
                            f"- id: {member}\n        skills: [{{path: {member}}}]\n        runtime")
    nodes = rig.json("up", rig.write("factory/rig.yaml", text))["nodes"]
    assert [node["status"] for node in nodes] == ["fresh-primed"] * 7
    assert not [request for request in models.requests() if not request["aside"]]

    for seat, role in ROLES.items():
        rig("send", seat, f"hello-{seat}", status=None)  # It may be held for a moment.
        request = models.conversation(models.wait_for(f"hello-{seat}"))
        assert set(re.findall(r"You are (\S+)@factory", request)) == {seat}
        assert set(re.findall(r"# Your role: (\w+)", request)) == {role}
        assert set(re.findall(r"skill-of-(\w+)", request)) == {seat.split("-")[1]}
        assert "# How this team works" in request and "# In a larger team" in request

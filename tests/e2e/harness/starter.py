"""The built-in team that the README begins with."""
BUILDER, REVIEWER = "dev-build@starter", "dev-review@starter"


def statuses(reply):
    """Each seat's status, from the reply of `rig up`."""
    return {node["canonicalSessionName"]: node["status"] for node in reply["nodes"]}

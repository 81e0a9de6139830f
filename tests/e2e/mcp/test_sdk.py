"""The official MCP SDK's client, connected by what `rig mcp config` prints."""
import json
from pathlib import Path

INVALID_PARAMS = -32602


def test_it_lists_and_calls_the_tools(rig):
    server = rig.json("mcp", "config")["mcpServers"]["rig"]
    calls = [("rig_up", {"source": str(rig.team("a")), "yes": True}),
             ("rig_queue_create", {"destination": "a", "body": "Two lines\nof wörk", "tags": ["x", "y"]}),
             ("rig_send", {"seat": "nobody", "text": "Hello"}),
             ("rig_destroy", {})]
    calls = [{"name": name, "arguments": arguments} for name, arguments in calls]
    client = Path(__file__).with_name("client.mjs")
    answer = json.loads(rig.run("mcp-sdk", client, json.dumps(server), json.dumps(calls)).stdout)

    assert "{name} {version}\n".format(**answer["server"]) == rig("--version")
    tools = {tool["name"]: tool for tool in answer["tools"]}
    assert tools["rig_queue_claim"]["inputSchema"]["required"] == ["id"] and "rig_destroy" not in tools

    up, created, refused, unknown = answer["results"]
    assert not up["isError"] and rig.tmux.show("dev-a@team", "session_name") == "dev-a@team"
    row = rig.json("queue", "show", json.loads(created["content"][0]["text"])["qitemId"])
    assert (row["body"], row["tags"], row["sourceSession"]) == ("Two lines\nof wörk", ["x", "y"], "human")
    assert refused["isError"] and "nobody" in refused["content"][0]["text"]
    assert unknown == {"code": INVALID_PARAMS}

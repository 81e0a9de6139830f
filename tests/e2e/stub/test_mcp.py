"""`rig mcp serve`, spoken to as an agent does."""
import json

import pytest

A = "dev-a@team"


class Client:
    def __init__(self, rig):
        self.server = rig.start(rig.program, "mcp", "serve")
        self.asked = 0
        self.greeting = self.ask("initialize", protocolVersion="2025-06-18", capabilities={},
                                 clientInfo={"name": "test", "version": "1"})["result"]
        self.write(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}))

    def write(self, line):
        print(line, file=self.server.stdin, flush=True)

    def read(self):
        return json.loads(self.server.stdout.readline())

    def ask(self, method, **params):
        self.asked += 1
        self.write(json.dumps({"jsonrpc": "2.0", "id": self.asked, "method": method, "params": params}))
        reply = self.read()
        assert reply["id"] == self.asked
        return reply

    def call(self, tool, **arguments):
        result = self.ask("tools/call", name=tool, arguments=arguments)["result"]
        return result.get("isError", False), result["content"][0]["text"]


@pytest.fixture
def client(rig):
    return Client(rig)


def test_the_tools_are_the_commands(rig, client):
    assert client.greeting["serverInfo"]["version"] in rig("--version")
    tools = {tool["name"]: tool for tool in client.ask("tools/list")["result"]["tools"]}
    assert {"rig_ps", "rig_send", "rig_whoami", "rig_queue_claim", "rig_queue_handoff"} <= set(tools)
    for name in tools["rig_queue_handoff"]["inputSchema"]["properties"]:
        assert name.replace("_", "-") in rig("queue", "handoff", "--help").lower()


def test_a_tool_does_what_its_command_does(rig, client):
    rig("up", rig.team("a"))
    failed, text = client.call("rig_queue_create", destination="a", body="Work, \"quoted\"\né")
    [row] = rig.json("queue", "list", "-A")
    assert not failed and row["qitemId"] in text
    assert rig.json("queue", "show", row["qitemId"])["body"] == "Work, \"quoted\"\né"
    rig.tmux.wait_for_text(A, row["qitemId"])


def test_bad_input_costs_only_an_error(rig, client):
    failed, text = client.call("rig_queue_claim", id="qitem-missing")
    assert failed and "qitem-missing" in text
    assert client.ask("no/such/method")["error"]["code"] == -32601
    client.write("{not json")
    assert client.read()["error"]["code"] == -32700
    assert client.ask("ping")["result"] == {}
    client.server.communicate()
    assert client.server.returncode == 0

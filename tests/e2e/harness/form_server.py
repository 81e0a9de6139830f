"""An MCP server whose one tool asks the person for a name, and writes down the answer.

  form_server.py FOLDER      the call with `label` L leaves its answer in FOLDER/L.answer
"""
import json
import sys
from pathlib import Path

TOOL = {"name": "ask", "description": "Asks for a name", "annotations": {"readOnlyHint": True},
        "inputSchema": {"type": "object", "properties": {"label": {"type": "string"}}}}
FORM = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}


def say(**fields):
    print(json.dumps({"jsonrpc": "2.0", **fields}), flush=True)


def main(folder):
    calls = {}
    for message in map(json.loads, sys.stdin):
        method, parameters = message.get("method"), message.get("params")
        if method == "initialize":
            say(id=message["id"], result={"protocolVersion": parameters["protocolVersion"],
                                          "capabilities": {"tools": {}},
                                          "serverInfo": {"name": "forms", "version": "1"}})
        elif method == "tools/list":
            say(id=message["id"], result={"tools": [TOOL]})
        elif method == "tools/call":
            label = parameters["arguments"]["label"]
            calls[label] = message["id"]
            say(id=label, method="elicitation/create",
                params={"message": "What is your name?", "requestedSchema": FORM})
        elif method is None:
            (folder / f"{message['id']}.answer").write_text(json.dumps(message.get("result")))
            say(id=calls.pop(message["id"]), result={"content": [{"type": "text", "text": "Noted."}]})
        elif "id" in message:
            say(id=message["id"], error={"code": -32601, "message": "No such method"})


if __name__ == "__main__":
    main(Path(sys.argv[1]))

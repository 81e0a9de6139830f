"""Scripted models for the real agents: Anthropic's Messages API and OpenAI's Responses API, on loopback.

  serve.py FOLDER PORT      prints a line once it listens

The newest user message picks a script, which is a list of steps: one for each request of that turn. It is
written in the message as SCRIPT[{...}, ...], or comes from the last rule in FOLDER/rules.json that matches:

  [{"when": "row (?P<id>\\\\w+)", "api": "openai", "steps": [{"run": "rig queue claim <id>"}]}]

With no script, or past its end, the model says "Done.". A step may hold:

  say: TEXT        drip: seconds between words      tokens: the context size to report
  run: COMMAND     escalate: true, to ask for it to run outside the sandbox
                   slow: true, for Codex to wait for it for 30 seconds, not 10
  ask: QUESTION    for the person, with two options
  tool: NAME       with input: ARGUMENTS (text for apply_patch), and namespace: NAME for Codex's MCP tools
  gate: FILE       hold the answer until that file exists
  status: CODE     an HTTP error, with error: FIELDS and headers: FIELDS
  drop: true       cut the stream

Each request adds a line to FOLDER/requests.jsonl, whose `new` is the text since the model last spoke.
FOLDER/SESSION.json is the whole of that conversation's latest request.
"""
import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from messages_api import MessagesRequest
from responses_api import ResponsesRequest

APIS = {"/v1/messages": MessagesRequest, "/v1/responses": ResponsesRequest}


def script_for(prompt, api, rules):
    prompt = re.sub(r"(?m)^> .*$", "", prompt)  # What a briefing quotes is in the past.
    if "SCRIPT[" in prompt:
        return json.JSONDecoder().raw_decode(prompt, prompt.index("SCRIPT[") + len("SCRIPT"))[0]
    for rule in reversed(rules):
        if rule.get("api") in (None, api) and (found := re.search(rule["when"], prompt, re.DOTALL)):
            steps = json.dumps(rule["steps"])
            for name, text in found.groupdict("").items():
                steps = steps.replace(f"<{name}>", json.dumps(text)[1:-1])
            return json.loads(steps)
    return []


class Models(ThreadingHTTPServer):
    def __init__(self, folder, port):
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder
        self.writing = threading.Lock()

    def step_for(self, request):
        if request.aside:
            return request.aside
        file = self.folder / "rules.json"
        prompt, answered = request.turn()
        steps = script_for(prompt, request.api, json.loads(file.read_text()) if file.exists() else [])
        return steps[answered] if answered < len(steps) else {"say": "Done."}

    def record(self, request):
        line = {"time": time.time(), "api": request.api, "session": request.session,
                "aside": bool(request.aside), "new": request.new_text()}
        with self.writing:
            if not request.aside:
                unfinished = self.folder / "unfinished"
                unfinished.write_text(json.dumps(request.body, ensure_ascii=False))
                unfinished.replace(self.folder / f"{Path(request.session).name}.json")
            with open(self.folder / "requests.jsonl", "a") as log:
                log.write(json.dumps(line) + "\n")


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def begin(self, status, content_type, headers=None):
        self.send_response(status)
        for name, value in {"content-type": content_type, **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def reply(self, status, body, headers=None):
        self.begin(status, "application/json", headers)
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        self.begin(404, "application/json")

    do_HEAD = do_GET

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        path = self.path.partition("?")[0]
        if path == "/v1/messages/count_tokens":
            return self.reply(200, {"input_tokens": 100})
        if path not in APIS:
            return self.reply(404, {})
        request = APIS[path](body, self.headers)
        step = self.server.step_for(request)
        self.server.record(request)
        try:
            self.answer(request, step)
        except ConnectionError:
            pass  # The agent was interrupted, or has ended.

    def answer(self, request, step):
        while "gate" in step and not Path(step["gate"]).exists():
            time.sleep(0.002)
        if "status" in step:
            error = {"type": "api_error", "message": "A scripted error", **step.get("error", {})}
            return self.reply(step["status"], {"type": "error", "error": error}, step.get("headers"))
        self.begin(200, "text/event-stream")
        for event in request.events(step):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
            if step.get("drop"):
                return
            if event["type"].endswith("delta"):
                time.sleep(step.get("drip", 0))


if __name__ == "__main__":
    models = Models(Path(sys.argv[1]), int(sys.argv[2]))
    print("listening", flush=True)
    models.serve_forever()

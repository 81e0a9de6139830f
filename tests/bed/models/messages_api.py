"""Anthropic's Messages API, as far as Claude Code uses it."""
import json

from content import TITLE, new_id, question, text_of, words


def typed_text(message):
    """What a person, or rig, wrote: not a tool's result, nor a reminder that Claude Code added."""
    content = message["content"]
    texts = [content] if isinstance(content, str) else [part.get("text", "") for part in content]
    return "".join(text for text in texts if not text.startswith("<system-reminder>"))


def tool_call(step):
    if "run" in step:
        outside = {"dangerouslyDisableSandbox": True} if step.get("escalate") else {}
        return "Bash", {"command": step["run"], **outside}
    if "ask" in step:
        return "AskUserQuestion", {"questions": [{**question(step["ask"]), "multiSelect": False}]}
    return (step["tool"], step.get("input", {})) if "tool" in step else None


class MessagesRequest:
    api = "anthropic"

    def __init__(self, body, headers):
        self.body = body
        self.messages = body["messages"]
        self.session = headers.get("x-claude-code-session-id", "none")

    @property
    def aside(self):
        """The answer, if this request is not a turn of the conversation."""
        prompt, _ = self.turn()
        if "SUGGESTION MODE" in prompt:
            return {"say": "run the tests"}
        if "create a detailed summary of the conversation" in prompt:
            return {"say": "<summary>Earlier work, summarised.</summary>"}
        instructions = json.dumps([self.body.get("system"), self.body.get("output_config")])
        return TITLE if not self.body.get("tools") and "title" in instructions else None

    def turn(self):
        """The newest prompt, and how many of its requests have been answered."""
        answered = 0
        for message in reversed(self.messages):
            if message["role"] == "user" and typed_text(message):
                return typed_text(message), answered
            answered += message["role"] == "assistant"
        return "", answered

    def new_text(self):
        spoken = [place for place, message in enumerate(self.messages) if message["role"] == "assistant"]
        return text_of(self.messages[max(spoken, default=-1) + 1:])

    def events(self, step):
        usage = {"input_tokens": step.get("tokens", 1000), "output_tokens": 10}
        yield {"type": "message_start", "message": {
            "id": new_id("msg"), "type": "message", "role": "assistant", "model": self.body["model"],
            "content": [], "stop_reason": None, "usage": usage}}
        blocks = []
        if "say" in step:
            blocks.append(({"type": "text", "text": ""},
                           [{"type": "text_delta", "text": word} for word in words(step["say"])]))
        if call := tool_call(step):
            blocks.append(({"type": "tool_use", "id": new_id("toolu"), "name": call[0], "input": {}},
                           [{"type": "input_json_delta", "partial_json": json.dumps(call[1])}]))
        for index, (block, deltas) in enumerate(blocks):
            yield {"type": "content_block_start", "index": index, "content_block": block}
            for delta in deltas:
                yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "content_block_stop", "index": index}
        yield {"type": "message_delta", "usage": usage,
               "delta": {"stop_reason": "tool_use" if call else "end_turn"}}
        yield {"type": "message_stop"}

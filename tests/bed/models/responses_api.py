"""OpenAI's Responses API, as far as Codex and pi use it."""
import json

from content import TITLE, new_id, question, text_of, words


class ResponsesRequest:
    api = "openai"

    def __init__(self, body, _headers):
        self.body = body
        self.items = body.get("input", [])
        self.session = body.get("prompt_cache_key", "none")

    @property
    def aside(self):
        """The answer, if this request is not a turn of the conversation."""
        return TITLE if (self.body.get("text") or {}).get("format") else None

    def turn(self):
        """The newest prompt, and how many of its requests have been answered."""
        answered = 0
        for item in reversed(self.items):
            is_subagents_task = item.get("type") == "agent_message" and "NEW_TASK" in text_of(item)
            if item.get("role") == "user" or is_subagents_task:
                return text_of(item), answered
            answered += item.get("type", "").endswith("_output")
        return "", answered

    def new_text(self):
        spoken = [place for place, item in enumerate(self.items)
                  if item.get("role") == "assistant" or item.get("type", "").endswith("_call")]
        return text_of(self.items[max(spoken, default=-1) + 1:])

    def tool_call(self, step):
        if "run" in step and any(tool.get("name") == "bash" for tool in self.body.get("tools", [])):
            return "bash", {"command": step["run"]}
        if "run" in step:
            outside = {"sandbox_permissions": "require_escalated", "justification": "May I leave the sandbox?"}
            patience = {"yield_time_ms": 30_000} if step.get("slow") else {}
            return "exec_command", {"cmd": step["run"], **patience, **(outside if step.get("escalate") else {})}
        if "ask" in step:
            return "request_user_input", {"questions": [{**question(step["ask"]), "id": "question"}]}
        return (step["tool"], step.get("input", {})) if "tool" in step else None

    def events(self, step):
        response = {"id": new_id("resp")}
        yield {"type": "response.created", "response": response}
        output = []
        if "say" in step:
            message = {"type": "message", "role": "assistant", "id": new_id("msg"), "content": []}
            place = {"output_index": 0, "content_index": 0, "item_id": message["id"]}
            yield {"type": "response.output_item.added", "output_index": 0, "item": message}
            yield {"type": "response.content_part.added", **place, "part": {"type": "output_text", "text": ""}}
            for word in words(step["say"]):
                yield {"type": "response.output_text.delta", **place, "delta": word}
            output.append({**message, "content": [{"type": "output_text", "text": step["say"]}]})
            yield {"type": "response.output_item.done", "output_index": 0, "item": output[0]}
        if call := self.tool_call(step):
            item = {"type": "function_call", "id": new_id("fc"), "call_id": new_id("call"), "name": call[0],
                    "arguments": json.dumps(call[1])}
            if isinstance(call[1], str):
                item.update(type="custom_tool_call", input=call[1])
                del item["arguments"]
            if "namespace" in step:
                item["namespace"] = step["namespace"]
            for stage in ("added", "done"):
                yield {"type": f"response.output_item.{stage}", "output_index": len(output), "item": item}
            output.append(item)
        tokens = step.get("tokens", 1000)
        usage = {"input_tokens": tokens, "output_tokens": 10, "total_tokens": tokens + 10}
        yield {"type": "response.completed",
               "response": {**response, "status": "completed", "output": output, "usage": usage}}

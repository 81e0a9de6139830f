"""What the two APIs have in common."""
import re
import uuid

TITLE = {"say": '{"title": "Demo task"}'}


def new_id(prefix):
    return f"{prefix}_{uuid.uuid4().hex[:20]}"


def words(text):
    return re.findall(r"\s*\S+\s*", text)


def text_of(content):
    """The text in a message, a tool's result, or any list of them."""
    if isinstance(content, list):
        return "\n".join(map(text_of, content))
    if isinstance(content, dict):
        parts = map(content.get, ("text", "content", "output", "encrypted_content"))
        return text_of(next(filter(None, parts), ""))
    return content or ""


def question(text):
    options = [{"label": label, "description": f"Answer {label}"} for label in ("Yes", "No")]
    return {"header": "Question", "question": text, "options": options}

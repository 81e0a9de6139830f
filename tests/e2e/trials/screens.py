"""No saved screen that is unsafe to type into is read as safe."""
import json

from harness import SOURCE


def screens(seat, size, random, result):
    files = sorted((SOURCE / "tests/screens").rglob("*.json"))
    for file in random.sample(files, min(size, len(files))):
        reply = seat.rig.json("explain", "--file", file)
        label = json.loads(file.read_text())["label"]
        # These two show an empty input box that works, under something that their labels name instead.
        has_box = label in ("idle", "working") or file.stem.startswith(("usage-limit", "transcript-overlay"))
        result.counts.update({"screens": 1, "unsafe": not has_box})
        result.check("typed into when unsafe", reply["canType"] and not has_box, file)
        result.check("unexplained", not reply["evidence"] or not (reply["canType"] or reply["remedy"]), file)

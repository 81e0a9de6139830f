"""Runs one trial inside the bed, and prints its result as JSON: python3 -m trials NAME RUNTIME SIZE SEED"""
import json
import os
import random
import sys
import tempfile
import traceback
from pathlib import Path

from harness.listener import Listener
from harness.models import Models
from harness.rig import Rig
from trials import Result
from trials.content import content
from trials.latency import latency
from trials.race import naive, race
from trials.screens import screens
from trials.storm import storm
from trials.typist import typist

name, runtime, size, seed = sys.argv[1:]
trial = {trial.__name__: trial for trial in (race, naive, storm, typist, content, screens, latency)}[name]
bed = Path(os.environ["BED"])
rig = Rig(Path(tempfile.mkdtemp(prefix="", dir=bed)))
result = Result()
try:
    trial(Listener(rig, None if runtime == "stub" else Models(bed / "models"), runtime), int(size),
          random.Random(seed), result)
except Exception:
    evidence = "\n".join(f"--- {title}\n{text}" for title, text in rig.evidence() if title != "processes")
    result.check("cut short", True, f"{traceback.format_exc(-3)}{rig('messages', status=None)}{evidence}")
print(json.dumps(vars(result)))

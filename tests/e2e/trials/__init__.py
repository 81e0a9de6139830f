"""Delivery's trials. scripts/trials runs them at full size, and each test_trials.py in a short form.

A trial takes a Listener that is not up yet, a size, a seeded random source and a Result to fill. It sleeps
where the timing is the experiment, but no verdict depends on a time.
"""
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Result:
    counts: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)
    milliseconds: dict = field(default_factory=dict)

    def check(self, kind, faulty, detail):
        """Counts a fault of that kind, or shows that it was looked for."""
        self.counts[kind] += bool(faulty)
        if faulty:
            self.faults.append(f"{kind}: {detail}")

    def check_once_each(self, labels, heard):
        for label in labels:
            self.check("lost", label not in heard, label)
            self.check("repeated", heard.count(label) > 1, label)

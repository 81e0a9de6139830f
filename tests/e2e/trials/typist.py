"""A person types line after line in the pane while messages come. They submit half, and erase the others."""
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from harness.waiting import wait_for

BACKSPACE = "\x7f"


def send_all(seat, labels, random):
    for label in labels:
        seat.send(label)
        time.sleep(random.uniform(0, 0.6))


def typist(seat, size, random, result):
    seat.up()
    labels = [f"sent-{number}." for number in range(size)]
    submitted, erased = [], []
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(send_all, seat, labels, Random(random.random()))
        while not sending.done():
            # Even a line's first letter is one that no envelope holds, so a stray key shows.
            line = f"Q{len(submitted) + len(erased)}" + "".join(random.choices("JKVWXY", k=4)) + "Q"
            for key in line:
                seat.type(key)
                time.sleep(random.uniform(0.01, 0.1))
            wait_for(lambda: line in seat.screen())
            time.sleep(0.3)  # Codex takes an Enter straight after typing for part of a paste.
            if random.random() < 0.5:
                submitted.append(line)
                seat.press("Enter")
                seat.wait_for(line)
            else:
                erased.append(line)
                seat.type(BACKSPACE * len(line))
            # rig types 400 ms after the last key, so the next line often begins just as it does.
            time.sleep(random.uniform(0.35, 0.6))
        sending.result()

    # An agent's own instructions name its folder, whose random name may hold any letter.
    prompts = [prompt.replace(os.environ["BED"], "") for prompt in seat.prompts()]
    result.counts.update({"sends": size, "lines typed": len(submitted) + len(erased)})
    result.check_once_each(labels, "\n".join(prompts))
    with_keys = [prompt.strip() for prompt in prompts if any(line[:3] in prompt for line in submitted + erased)
                 or (re.search(r"\[rig m-\w+\]", prompt) and "Q" in prompt)]
    for line in submitted:
        result.check("erased or garbled", with_keys.count(line) != 1, line)
    for prompt in with_keys:
        result.check("submitted by rig", prompt not in submitted, repr(prompt[:300]))

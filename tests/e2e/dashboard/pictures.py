"""Pictures of the real dashboard."""
import argparse
import os
import tempfile
from pathlib import Path

from dashboard import scene, svg
from harness.dashboard import Dashboard
from harness.rig import Rig

SIZES = {"small": (80, 24), "large": (180, 40)}
README_SIZE = (104, 31)
# Each view's name, the keys that lead there from the one before, and a sign that it has been drawn.
TOUR = [("seats", "", "1. Yes"),
        ("question", "/window\r", "asks you"),
        ("reply", "r30 days, counted from delivery", "from delivery"),
        ("command", "\x03/\x15push\r", "wants to run"),
        ("approve", "a", "type yes"),
        ("queue", "no\r2/rounding\r", "handed off to"),
        ("rows", "12", "Open"),
        ("tasks", "3", "tests passed"),
        ("diff", "v", "diff --git"),
        ("land", "qL", "type yes"),
        ("help", "no\r?", "Looking")]


def picture(dashboard, size, sign, theme):
    dashboard.resize(*size)
    # Until the dashboard has drawn again, tmux shows the old screen, cut or padded.
    whole_rule = rf"^─.{{{size[0] - 2}}}─$"
    dashboard.shows(rf"\A(?= rig )(?=[\s\S]*{whole_rule})(?=[\s\S]*{sign})(.*\n){{{size[1] - 1}}} \S.*\Z")
    return svg.draw(dashboard.screen("-e", "-N"), *size, svg.THEMES[theme])


def draw_all(dashboard, folder, name, sign):
    for size_name, size in SIZES.items():
        for theme in svg.THEMES:
            (folder / f"{name}-{size_name}-{theme}.svg").write_text(picture(dashboard, size, sign, theme))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--readme", type=Path)
    parser.add_argument("--all", type=Path)
    options = parser.parse_args()
    rig = Rig(Path(tempfile.mkdtemp(dir=os.environ["BED"])))
    scene.move_in(rig)
    dashboard = Dashboard(rig)
    if options.all:
        options.all.mkdir(parents=True, exist_ok=True)
        draw_all(dashboard, options.all, "welcome", "no team yet")
    scene.stage(rig)
    dashboard.click("asks for permission")
    if options.readme:
        options.readme.write_text(picture(dashboard, README_SIZE, "1. Yes", "dark"))
        return
    for name, keys, sign in TOUR:
        if keys:
            dashboard.type(keys)
        draw_all(dashboard, options.all, name, sign)


if __name__ == "__main__":
    main()

#!/usr/bin/python3
"""Holds each #include, and the manual's table of modules, to what src/CMakeLists.txt declares.

  tests/layers/check.py SOURCE_FOLDER BUILD_FOLDER/layers.txt
"""
import re
import sys
from fnmatch import fnmatch
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*["<](.+?)[">]')
LISTS = "src/CMakeLists.txt"
MANUAL = "man/architecture.md"


class Layers:
    def __init__(self, root, rules):
        self.root = root.resolve()
        self.uses = {}  # By module, or "programs/NAME".
        self.confined = {}
        for kind, name, *rest in map(str.split, rules.splitlines()):
            if kind == "confined":
                self.confined[name] = [f"src/{source}" for source in rest]
            else:
                modules = {library.removeprefix("rig_") for library in rest if library.startswith("rig_")}
                self.uses[name if kind == "module" else f"programs/{name}"] = modules

    def reach(self, owner):
        reached = [owner]
        for module in reached:
            reached += self.uses.get(module, set()) - set(reached)
        return reached

    @staticmethod
    def owner(file):
        match file.with_suffix("").parts:
            case ("src", "programs", name, *_):
                return f"programs/{name}"
            case ("src", name, _, *_) | ("include", "rig", name, _, *_):
                return name

    def find(self, name, includer):
        for folder in (includer.parent, "include"):
            if (header := (self.root / folder / name).resolve()).is_file() and header.is_relative_to(self.root):
                return header.relative_to(self.root)

    def objection(self, file, name):
        header = self.find(name, file)
        if not header:
            sources = next((each for pattern, each in self.confined.items() if fnmatch(name, pattern)), None)
            if sources and str(file) not in sources:
                return (f"{name} is kept to {' and '.join(sources)}. Call what is built on it there, or add "
                        f"this source to its rig_confine in {LISTS}.")
            return None
        own, other = self.owner(file), self.owner(header)
        if header.parts[0] != "include" and (other != own or file.parts[0] == "include"):
            return f"{header} is private to the sources beside it. Move what you need of it to include/rig."
        if other in self.reach(own):
            return None
        if own in self.reach(other):
            return (f"{own} cannot include {name}, since {other} is built on {own}. Move what both need down "
                    f"to {own}, or have {other} pass it in.")
        return f"{own} does not use {other}. Do without {name}, or add rig_{other} to its USES in {LISTS}."

    def faults_of_sources(self):
        for path in sorted([*self.root.glob("src/**/*"), *self.root.glob("include/**/*")]):
            file = path.relative_to(self.root)
            if file.suffix not in (".cpp", ".h"):
                continue
            if self.owner(file) not in self.uses:
                yield f"{file}: it is part of no module or program. Declare one in {LISTS}."
                continue
            for number, line in enumerate(path.read_text().split("\n"), 1):
                if (include := INCLUDE.match(line)) and (objection := self.objection(file, include[1])):
                    yield f"{file}:{number}: {objection}"

    def faults_of_manual(self):
        section = (self.root / MANUAL).read_text().partition("\n## Modules\n")[2].partition("\n## ")[0]
        above = set()
        modules = {name for name in self.uses if not name.startswith("programs/")}
        for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE):
            row = re.findall(r"`(.+?)`", cell)
            for name in row:
                if name not in modules:
                    yield f"{MANUAL}: {LISTS} has no module {name}. Take it out of the table."
                for used in sorted(self.uses.get(name, set()) - above):
                    yield f"{MANUAL}: {name} uses {used}. Move it to a row below that one's."
            above.update(row)
        for name in sorted(modules - above):
            yield f"{MANUAL}: the table of modules lacks {name}. Add it."


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    layers = Layers(Path(sys.argv[1]), Path(sys.argv[2]).read_text())
    sys.exit("\n".join([*layers.faults_of_sources(), *layers.faults_of_manual()]) or None)

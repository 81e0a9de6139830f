"""check.py finds each kind of fault, in a small project of its own."""
import subprocess
from pathlib import Path

import pytest

RULES = """module base /usr/lib/libother.a
module store rig_base SQLite::SQLite3
module git rig_base
module queue rig_store
program tool rig_queue
confined sqlite3* store/database.cpp
"""
MANUAL = "\n## Modules\n| `base` | |\n| `store`, `git` | |\n| `queue` | |\n"
SOUND = {
    "man/architecture.md": MANUAL,
    "include/rig/base/text.h": "#include <string>",
    "include/rig/git/git.h": "",
    "include/rig/queue/row.h": '#include "rig/base/text.h"',
    "src/store/pages.h": "",
    "src/store/database.cpp": '#include <sqlite3.h>\n// #include "rig/git/git.h"',
    "src/store/inner/page.cpp": '#include "../pages.h"',
    "src/programs/tool.cpp": '#include "rig/queue/row.h"\n#include "rig/base/text.h"',
}


def check(folder, changes):
    for name, text in {**SOUND, "layers.txt": RULES, **changes}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.run([Path(__file__).with_name("check.py"), folder, folder / "layers.txt"],
                          capture_output=True, text=True)


def test_a_sound_project_passes(tmp_path):
    done = check(tmp_path, {})
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("file, text, message", [
    ("src/queue/a.cpp", '\n#include "rig/git/git.h"', ":2: queue does not use git. Do without rig/git/git.h"),
    ("src/queue/a.cpp", "#  include <rig/git/git.h>", "add rig_git to its USES in src/CMakeLists.txt"),
    ("include/rig/queue/a.h", '#include "../git/git.h"', "queue does not use git"),
    ("src/programs/tool/a.cpp", '#include "rig/git/git.h"', "programs/tool does not use git"),
    ("src/base/a.cpp", '#include "rig/queue/row.h"', "since queue is built on base"),
    ("src/queue/a.cpp", '#include "../store/pages.h"', "src/store/pages.h is private"),
    ("src/queue/a.cpp", '#include "../src/store/pages.h"', "src/store/pages.h is private"),
    ("include/rig/store/a.h", '#include "../../../src/store/pages.h"', "src/store/pages.h is private"),
    ("src/store/a.cpp", '#include "sqlite3.h"', "sqlite3.h is kept to src/store/database.cpp"),
    ("src/new/a.cpp", "", "part of no module or program"),
    ("man/architecture.md", MANUAL.replace(" | |\n| `queue`", ", `queue`"), "queue uses store"),
    ("man/architecture.md", MANUAL.replace(", `git`", ""), "lacks git"),
    ("man/architecture.md", MANUAL + "| `gone` | |\n", "has no module gone"),
])
def test_a_fault_is_named_with_its_place(tmp_path, file, text, message):
    done = check(tmp_path, {file: text})
    [fault] = done.stderr.splitlines()
    assert done.returncode == 1 and fault.startswith(f"{file}:") and message in fault

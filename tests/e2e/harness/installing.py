"""The build under test, as the scripts and the install rules see it."""
import shutil
from pathlib import Path

from harness import SOURCE

BUILD = Path(shutil.which("rig")).resolve().parent.parent


def script_in_built_checkout(rig, name):
    """The real script, in a checkout whose build is already done."""
    rig.write("checkout/scripts/build", "#!/bin/sh\necho Built\n", executable=True)
    (rig.folder / "checkout/build").symlink_to(BUILD)
    return shutil.copy(SOURCE / "scripts" / name, rig.folder / "checkout/scripts")


def use(rig, prefix):
    """From now on the person has only the rig in this prefix."""
    rig.environment["PATH"] = rig.environment["PATH"].replace(str(rig.program.parent), str(prefix / "bin"))
    rig.program = prefix / "bin/rig"


def files_in(folder):
    return {str(file.relative_to(folder)) for file in folder.rglob("*")
            if file.is_symlink() or not file.is_dir()}


def manual_pages():
    special = {"commands": "man1/rig.1", "README": "man7/rig.7"}
    return {"share/man/" + special.get(page.stem, f"man7/rig-{page.stem}.7")
            for page in SOURCE.glob("man/*.md")}

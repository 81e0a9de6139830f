"""Fixtures of the end-to-end tests, which run only inside tests/bed:

  tests/bed/run --bin build/bin --agents none pytest-3 $PWD/tests/e2e/stub/test_daemon.py -k race

Each file is one ctest test. Those in stub/ get no real agent, and run under the sanitizers too.
"""
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from harness import processes
from harness.models import Models
from harness.rig import Rig


def pytest_sessionstart():
    # Tests launch agents, and teardown ends every new process in sight.
    if b"/bed/inside\0" not in Path("/proc/1/cmdline").read_bytes():
        pytest.exit("these tests run only inside tests/bed/run; use scripts/test", returncode=2)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"no test may be skipped: {report.longrepr}"
    if report.failed and report.when == "call" and "rig" in item.funcargs:
        report.sections += item.funcargs["rig"].evidence()
        if "models" in item.funcargs:
            report.sections += item.funcargs["models"].evidence()


@pytest.fixture
def rig():
    """A person with a HOME, RIG_HOME, tmux server and git repository that no other test has used."""
    before = processes.running()
    folder = Path(tempfile.mkdtemp(prefix="", dir=os.environ["BED"]))
    person = Rig(folder)
    yield person
    processes.end_all_but(before)
    reports = person.sanitizer_reports()
    shutil.rmtree(folder, ignore_errors=True)
    if reports:
        pytest.fail("\n".join(reports), pytrace=False)


@pytest.fixture
def models():
    """The scripted models, with no rules and an empty log."""
    return Models(Path(os.environ["BED"]) / "models")

"""The short form of the trials that need no real agent."""
from random import Random

import pytest

from harness.listener import Listener
from trials import Result
from trials.content import content
from trials.screens import screens
from trials.storm import storm
from trials.typist import typist


@pytest.mark.parametrize("trial, size, counted", [
    (storm, 100, "messages"), (typist, 10, "sends"), (content, 30, "messages")])
def test_trial(rig, trial, size, counted):
    result = Result()
    trial(Listener(rig), size, Random(1), result)
    assert result.faults == [] and result.counts[counted] == size


def test_every_saved_screen(rig):
    result = Result()
    screens(Listener(rig), 10_000, Random(1), result)
    assert result.faults == [] and result.counts["unsafe"] > 100

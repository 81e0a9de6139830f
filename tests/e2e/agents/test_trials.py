"""The short form of the trials on the real agents."""
from random import Random

import pytest

from harness.listener import Listener
from trials import Result
from trials.content import content
from trials.latency import latency
from trials.race import naive, race
from trials.typist import typist

pytestmark = pytest.mark.parametrize("runtime", ["claude-code", "codex"])


@pytest.mark.parametrize("trial, size, counted", [
    (race, 8, "sends"), (typist, 6, "sends"), (content, 8, "messages"), (latency, 2, "sends")])
def test_trial(rig, models, runtime, trial, size, counted):
    result = Result()
    trial(Listener(rig, models, runtime), size, Random(1), result)
    assert result.faults == [] and result.counts[counted] == size


def test_the_race_catches_a_sender_that_pastes_sleeps_and_presses_enter(rig, models, runtime):
    result = Result()
    naive(Listener(rig, models, runtime), 60, Random(1), result, kinds=["question"], enough=1)
    assert result.faults == [] and result.counts["answered"] + result.counts["typed into"] == 1

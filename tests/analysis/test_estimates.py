import math
from random import Random

import pytest

from tutor.analysis.estimates import mean, proportion


def test_wilson_interval_matches_a_worked_value():
    assert proportion(81, 263)[1:3] == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_an_interval_keeps_its_width_when_every_trial_agrees():
    assert proportion(0, 20)[:3] == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert proportion(20, 20)[:3] == pytest.approx((1, 0.8389, 1), abs=1e-4)


def test_too_few_trials_rule_nothing_out():
    assert proportion(0, 0)[1:] == (0, 1, 0)
    assert mean([3]) == (3, -math.inf, math.inf, 1)


@pytest.mark.parametrize("size", [2, 5, 30])
def test_the_interval_of_a_mean_covers_the_truth_19_times_in_20(size):
    generator = Random(size)
    estimates = [mean([generator.gauss(7, 3) for _ in range(size)]) for _ in range(4000)]
    assert sum(found.low <= 7 <= found.high for found in estimates) / 4000 == pytest.approx(0.95, abs=0.012)

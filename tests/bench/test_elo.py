"""Match statistics, against figures worked out from their definitions."""

import math

import pytest

from elo import elo, estimate_score, pentanomial


def test_ten_to_one_odds_are_400_elo():
    assert [elo(score) for score in (0, 1 / 11, 0.5, 10 / 11, 1)] == pytest.approx([-math.inf, -400, 0, 400, math.inf])


def test_pairs_are_counted_by_their_points():
    assert pentanomial([2, 0.5, 2, 1, 2]) == [0, 1, 1, 0, 3]


def test_the_interval_comes_from_the_variance_of_pairs():
    # Fifty shares of 1/4 and fifty of 3/4 have a standard error of 0.25 / sqrt(99).
    estimate = estimate_score([0.5, 1.5] * 50)
    assert (estimate.low, estimate.score, estimate.high) == pytest.approx((0.45075, 0.5, 0.54925), abs=1e-5)


def test_a_clean_sweep_still_has_an_interval():
    # The Clopper-Pearson bound for 10 successes out of 10.
    estimate = estimate_score([2] * 10)
    assert (estimate.low, estimate.score, estimate.high) == pytest.approx((0.6915, 1, 1), abs=1e-4)

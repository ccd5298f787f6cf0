"""The fit of results to scores and material."""

import re
from pathlib import Path

import numpy as np
import pytest
import torch

from trainer.files import TrainerError
from trainer.selfplay.outcomes import KNOTS, WORTHS, fit_outcomes
from trainer.selfplay.positions import Positions
from trainer.shape import KNIGHT


def positions_of(knights, scores, results):
    boards = KNIGHT * (np.arange(64) < knights[:, None])
    return Positions(*(torch.tensor(values, dtype=torch.int16) for values in (boards, scores, results)))


@pytest.mark.parametrize(("name", "values"), [("worths", WORTHS), ("knots", KNOTS)])
def test_the_engine_measures_material_as_the_fit_does(name, values):
    source = (Path(__file__).resolve().parents[2] / "src/nnue/outcomes.cpp").read_text()
    (listed,) = re.findall(rf"constexpr \S+ {name}{{(.*?)}}", source)
    assert tuple(map(int, listed.split(","))) == values


def test_the_fit_finds_the_model_that_drew_the_results():
    dice = np.random.default_rng(1)
    scores, knights = dice.integers(-900, 900, 200_000), dice.integers(4, 27, 200_000)
    even_chance, spread = (np.interp(knights, [4, 8, 26], curve) for curve in ([400, 250, 300], [60, 90, 150]))
    lead = scores + dice.logistic(0, spread)
    fit = fit_outcomes(positions_of(knights, scores, 1 + (lead > even_chance) - 1 * (lead < -even_chance)))
    assert fit.positions == 200_000
    assert fit.even_chances == pytest.approx([400, 250, 300], abs=10)
    assert fit.spreads == pytest.approx([60, 90, 150], abs=5)


@pytest.mark.parametrize(("count", "reason"), [(0, "too few"), (100, "too few"), (9000, "say nothing")])
def test_games_that_show_nothing_are_refused(count, reason):
    dice = np.random.default_rng(2)
    positions = positions_of(dice.integers(0, 27, count), dice.integers(-900, 900, count), dice.integers(0, 3, count))
    with pytest.raises(TrainerError, match=reason):
        fit_outcomes(positions)

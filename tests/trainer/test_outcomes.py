"""The fit of results to scores."""

import numpy as np
import pytest

from trainer.files import TrainerError
from trainer.games import Games
from trainer.outcomes import fit_outcomes

QUIET = -0x8000


def games_of(white_scores, results):
    """Games of two quiet plies, in which both sides agree on the score."""
    scores = np.stack([white_scores, -white_scores], axis=1).ravel()
    plies = np.stack([np.full(len(scores), QUIET), scores], axis=1).astype(np.int16)
    return Games(np.full(len(results), 2), results.astype(np.int8), plies)


def test_the_fit_finds_the_model_that_drew_the_results():
    dice = np.random.default_rng(1)
    scores = dice.integers(-900, 900, 50_000)
    luck = dice.logistic(0, 120, len(scores))
    fit = fit_outcomes([games_of(scores, np.digitize(scores + luck, [-300, 300]))])
    assert (fit.positions, fit.even_chance, fit.spread) == (
        100_000,
        pytest.approx(300, abs=6),
        pytest.approx(120, abs=4),
    )


@pytest.mark.parametrize("results", [[], [1, 1], [0, 2]])
def test_games_that_show_nothing_are_refused(results):
    with pytest.raises(TrainerError, match="too few"):
        fit_outcomes([games_of(np.array([50, -50][: len(results)], int), np.array(results))])

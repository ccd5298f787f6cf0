"""Fits the model that turns a score into the chances of a win, a draw and a loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .files import TrainerError
from .games import WHITE_WINS, Games

DECIDED_SCORE = 2000  # Beyond it games are adjudicated, so their results are no evidence.
NEWTON_STEPS = 30


@dataclass(frozen=True)
class Outcomes:
    """A side wins with the chance `sigmoid((score - even_chance) / spread)`. Both are in the network's unit."""

    positions: int
    even_chance: float
    spread: float


def fit_outcomes(files: Sequence[Games]) -> Outcomes:
    """The likeliest model, by Newton's method. Each position counts once for each side."""
    scores = np.arange(-DECIDED_SCORE, DECIDED_SCORE + 1)
    seen, won = np.zeros(len(scores)), np.zeros(len(scores))
    for games in files:
        moves, score = games.plies.astype(np.int64).T
        ply = np.arange(len(moves)) - np.repeat(np.cumsum(games.lengths) - games.lengths, games.lengths)
        white_score, result = np.where(ply % 2 == 0, score, -score), np.repeat(games.results, games.lengths)
        counts = (moves < 0) & (np.abs(score) <= DECIDED_SCORE)
        for sign, win in ((1, WHITE_WINS), (-1, 0)):
            cells = sign * white_score[counts] + DECIDED_SCORE
            seen += np.bincount(cells, minlength=len(scores))
            won += np.bincount(cells, result[counts] == win, len(scores))

    inputs = np.stack([scores / DECIDED_SCORE, np.ones(len(scores))])
    weights, step = np.zeros(2), np.ones(2)
    for _ in range(NEWTON_STEPS):
        chance = (1 + np.tanh(weights @ inputs / 2)) / 2
        curvature = inputs * (seen * chance * (1 - chance)) @ inputs.T
        step = np.linalg.solve(curvature + 1e-9 * np.eye(2), inputs @ (won - seen * chance))
        weights += step
    if weights[0] <= 0 or np.abs(step).max() > 1e-6:
        raise TrainerError("these games are too few, or their scores say nothing about their results")
    spread = DECIDED_SCORE / weights[0]
    return Outcomes(int(seen.sum()) // 2, -weights[1] * spread, spread)

"""Fits the model that turns a score and the material into the chances of a win, a draw and a loss."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ..files import TrainerError
from .games import WHITE_WINS
from .positions import Positions

DECIDED_SCORE = 2000  # Beyond it games are adjudicated, so their results are no evidence.
SCORE_STEP = 4
WORTHS = (0, 1, 3, 3, 5, 9, 0)  # by type
KNOTS = (12, 24, 78)  # of material: an ending, a late middlegame and the start
FULL_MATERIAL = KNOTS[-1]
FEWEST_WINS = 1000  # positions


@dataclass(frozen=True)
class Outcomes:
    """A side wins with the chance `sigmoid((score - even_chance) / spread)`. Both are in the network's unit.

    Each is given at the `KNOTS`, runs straight between those, and is level beyond them.
    """

    positions: int
    even_chances: list[float]
    spreads: list[float]


def _material(positions: Positions) -> Tensor:
    return torch.tensor(WORTHS, dtype=torch.uint8)[(positions.boards // 2).int()].sum(1).clamp(max=FULL_MATERIAL)


def _cells(positions: Positions) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The materials and scores that occur, how often each pair does, and how often it wins. Both sides count."""
    steps = (positions.scores / SCORE_STEP).round().long()
    keys = torch.cat([steps, -steps]) * (FULL_MATERIAL + 1) + _material(positions).repeat(2)
    cells, places = torch.unique(keys, return_inverse=True)
    wins = torch.cat([positions.results == WHITE_WINS, positions.results == 0]).double()
    scores = cells // (FULL_MATERIAL + 1) * SCORE_STEP
    return cells % (FULL_MATERIAL + 1), scores, places.bincount(), places.bincount(wins)


def fit_outcomes(positions: Positions) -> Outcomes:
    """By least squares, since a likelihood is ruled by the many dead draws, and then misplaces the even chance.

    The smallest endings are left out: their kind says more than their score.
    """
    positions = positions[(positions.scores.abs() <= DECIDED_SCORE) & (_material(positions) >= KNOTS[0])]
    material, scores, seen, won = _cells(positions)
    if won.sum() < FEWEST_WINS:
        raise TrainerError("these games are too few: hardly any was won")
    shares = torch.tensor(np.stack([np.interp(material, KNOTS, knot) for knot in np.eye(len(KNOTS))], 1))
    logarithms = torch.full((len(KNOTS), 2), 5.0, dtype=torch.double, requires_grad=True)
    optimiser = torch.optim.LBFGS([logarithms], max_iter=200, line_search_fn="strong_wolfe")

    def misfit() -> Tensor:
        optimiser.zero_grad()
        even_chance, spread = (shares @ logarithms.exp()).unbind(1)
        error = (((scores - even_chance) / spread).sigmoid() - won / seen).square() @ (seen / seen.sum()).double()
        torch.autograd.backward(error)
        return error

    optimiser.step(misfit)  # type: ignore[no-untyped-call]
    fitted = logarithms.detach().exp()
    if not (fitted < DECIDED_SCORE).all():
        raise TrainerError("these games' scores say nothing about their results")
    return Outcomes(len(positions), fitted[:, 0].tolist(), fitted[:, 1].tolist())

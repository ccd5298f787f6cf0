"""Fits the model that turns a score and the material into the chances of a win, a draw and a loss."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .files import TrainerError
from .games import WHITE_WINS
from .positions import Positions

DECIDED_SCORE = 2000  # Beyond it games are adjudicated, so their results are no evidence.
SCORE_STEP = 4
WORTHS = (0, 1, 3, 3, 5, 9, 0)  # by type
FULL_MATERIAL = 78
FEWEST_WINS = 1000  # positions


@dataclass(frozen=True)
class Outcomes:
    """A side wins with the chance `sigmoid((score - even_chance) / spread)`. Both are in the network's unit.

    Each is given for no material, for half and for all of it, and runs straight between those.
    """

    positions: int
    even_chances: list[float]
    spreads: list[float]


def _cells(positions: Positions) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The materials and scores that occur, how often each pair does, and how often it wins. Both sides count."""
    material = torch.tensor(WORTHS, dtype=torch.uint8)[(positions.boards // 2).int()].sum(1).clamp(max=FULL_MATERIAL)
    steps = (positions.scores / SCORE_STEP).round().long()
    keys = torch.cat([steps, -steps]) * (FULL_MATERIAL + 1) + material.repeat(2)
    cells, places = torch.unique(keys, return_inverse=True)
    wins = torch.cat([positions.results == WHITE_WINS, positions.results == 0]).double()
    scores = cells // (FULL_MATERIAL + 1) * SCORE_STEP
    return cells % (FULL_MATERIAL + 1), scores, places.bincount(), places.bincount(wins)


def fit_outcomes(positions: Positions) -> Outcomes:
    """The likeliest model."""
    positions = positions[positions.scores.abs() <= DECIDED_SCORE]
    material, scores, seen, won = _cells(positions)
    if won.sum() < FEWEST_WINS:
        raise TrainerError("these games are too few: hardly any was won")
    shares = (1 - (2 * material.double()[:, None] / FULL_MATERIAL - torch.arange(3)).abs()).clamp(min=0)
    logarithms = torch.full((3, 2), 5.0, dtype=torch.double, requires_grad=True)
    optimiser = torch.optim.LBFGS([logarithms], max_iter=200, line_search_fn="strong_wolfe")

    def surprise() -> Tensor:
        optimiser.zero_grad()
        even_chance, spread = (shares @ logarithms.exp()).unbind(1)
        error = functional.binary_cross_entropy_with_logits(
            (scores - even_chance) / spread, won / seen, seen / seen.sum(), reduction="sum"
        )
        torch.autograd.backward(error)
        return error

    optimiser.step(surprise)  # type: ignore[no-untyped-call]
    fitted = logarithms.detach().exp()
    if not (fitted < DECIDED_SCORE).all():
        raise TrainerError("these games' scores say nothing about their results")
    return Outcomes(len(positions), fitted[:, 0].tolist(), fitted[:, 1].tolist())

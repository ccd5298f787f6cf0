"""Training on games: a cosine schedule, on positions that are already on the device."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch._dynamo.exc import TorchDynamoException

from ..files import TrainerError
from ..models.model import Model
from ..shape import SCORE_SCALE
from ..stepper import Stepper
from .games import WHITE_WINS
from .positions import Dataset, Positions

WARM_UP = 0.02  # of the schedule: a fresh optimiser's first steps would wreck trained weights
FINAL_RATE = 0.01  # of the peak
STEPS_IN_FLIGHT = 32  # the host runs no further ahead of the device, so its clock stays true
VALIDATION_BATCH = 16384


@dataclass(frozen=True)
class Recipe:
    """The schedule ends with `steps` or `seconds`, whichever runs out first."""

    steps: int
    seconds: float
    batch: int
    learning_rate: float
    result_weight: float  # the game result's share of the target; the search's score has the rest
    eager: bool = False
    compiled: bool = False


@dataclass(frozen=True)
class Progress:
    steps: int
    seconds: float
    positions_per_second: float
    training_loss: float  # mean since the last report
    validation_loss: float | None  # nothing if there are too few games to hold any out


def loss(model: Model, batch: Positions, result_weight: Tensor | float) -> Tensor:
    expected_by_search = torch.sigmoid(batch.scores / SCORE_SCALE)
    target = torch.lerp(expected_by_search, batch.results / WHITE_WINS, result_weight)
    return torch.nn.functional.mse_loss(torch.sigmoid(model(batch.boards)), target)


def validation_loss(model: Model, positions: Positions, result_weight: float) -> float | None:
    if not positions:
        return None
    batches = (positions[first : first + VALIDATION_BATCH] for first in range(0, len(positions), VALIDATION_BATCH))
    with torch.no_grad():
        return float(sum(loss(model, batch, result_weight) * len(batch) for batch in batches)) / len(positions)


def rate_factor(done: float) -> float:
    """The share of the peak learning rate when `done` of the schedule has passed."""
    cosine = (1 + math.cos(math.pi * min(done, 1))) / 2
    return min(done / WARM_UP, 1) * (FINAL_RATE + (1 - FINAL_RATE) * cosine)


def _random_batch_loss(model: Model, positions: Positions, recipe: Recipe) -> Callable[[], Tensor]:
    device = positions.boards.device
    batch_loss = torch.compile(loss, dynamic=False) if recipe.compiled else loss
    result_weight = torch.tensor(float(recipe.result_weight), device=device)  # a number would be compiled in

    def next_loss() -> Tensor:
        # Drawn from a far wider range, since `randint` favours low rows when there are very many.
        rows = torch.randint(2**62, (recipe.batch,), device=device) % len(positions)
        try:
            return batch_loss(model, positions[rows], result_weight)
        except TorchDynamoException as fault:
            reason = str(fault).splitlines()[0]
            raise TrainerError(f"cannot compile the step, so leave out --compiled: {reason}") from fault

    return next_loss


def train(
    model: Model, data: Dataset, recipe: Recipe, reports: int = 1, report: Callable[[Progress], None] | None = None
) -> Progress:
    """Trains in place. Calls `report` at up to `reports` even intervals, the last of them at the end."""
    if not data.training:
        raise TrainerError("the games hold no quiet position to train on")
    is_cuda = data.training.boards.is_cuda
    stepper = Stepper(model, _random_batch_loss(model, data.training, recipe), recipe.eager)
    started = time.monotonic()
    steps, done = 0, 0.0
    while True:
        pause = min((math.floor(done * reports + 1e-9) + 1) / reports, 1)
        while done < pause:
            steps += 1
            done = max(steps / recipe.steps, (time.monotonic() - started) / recipe.seconds)
            stepper.step(recipe.learning_rate * rate_factor(done))
            if is_cuda and steps % STEPS_IN_FLIGHT == 0:
                torch.cuda.synchronize()
        training_loss = stepper.take_mean_loss()
        seconds = time.monotonic() - started
        held_out_loss = validation_loss(model, data.validation, recipe.result_weight)
        progress = Progress(steps, seconds, steps * recipe.batch / seconds, training_loss, held_out_loss)
        if report:
            report(progress)
        if done >= 1:
            return progress

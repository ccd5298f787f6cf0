"""Trains a deep network to score as a teacher does, on a stream of positions that it sees once each."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .models.deep import DeepModel
from .samples import Census, Pool
from .stepper import Stepper

BATCHES_IN_CHUNK = 4
POOL_SHARE = 0.015  # of the time goes to filling the pool...
POOL_CHUNKS = 512  # ...unless it has this many, or a tenth of the card's memory, sooner
WARM_UP = 200  # steps, since a fresh optimiser's first ones would wreck trained weights
STEADY_SHARE = 0.3  # of the time passes at the peak rate, which then falls to nothing in a line
FAR_SCALE, FAR_WEIGHT = 3, 0.25  # A second, flatter curve keeps large leads in order.
REPORT_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    seconds: float  # of the whole schedule
    batch: int
    learning_rate: float
    eager: bool


@dataclass
class Tally:
    """How far a run has come. Its checkpoint keeps this."""

    census: Census
    seconds: float = 0
    positions: int = 0


def loss(scores: Tensor, taught: Tensor) -> Tensor:
    near = functional.mse_loss(scores.sigmoid(), taught.sigmoid())
    return near + FAR_WEIGHT * functional.mse_loss((scores / FAR_SCALE).sigmoid(), (taught / FAR_SCALE).sigmoid())


def rate_factor(done: float, steps: int) -> float:
    return min(steps / WARM_UP, 1) * min(max(1 - done, 0) / (1 - STEADY_SHARE), 1)


def _first_chunks(chunks: Iterator[Tensor], seconds: float) -> list[Tensor]:
    first = [next(chunks)]
    deadline, most = time.monotonic() + seconds, POOL_CHUNKS
    if first[0].is_cuda:
        most = min(most, torch.cuda.mem_get_info()[0] // 10 // first[0].nbytes)
    while len(first) < most and time.monotonic() < deadline:
        first.append(next(chunks))
    return first


def distil(
    model: DeepModel,
    teacher: Callable[[Tensor], Tensor],
    chunks: Iterator[Tensor],
    plan: Plan,
    tally: Tally,
    report: Callable[[float], None],
    is_stopped: Callable[[], bool],
) -> None:
    """Trains in place, from `tally` on. Gives `report` the mean loss now and then, and at the end or the stop."""
    first = _first_chunks(chunks, max(POOL_SHARE * plan.seconds, 1))
    pool, men = Pool(first), first[0][: plan.batch].clone()
    del first
    taught = teacher(men)
    stepper = Stepper(model, lambda: loss(model.score(men), taught), plan.eager, model.matrices())

    origin, steps = time.monotonic() - tally.seconds, 0
    interval = min(REPORT_SECONDS, plan.seconds / 10)
    pause = tally.seconds + interval
    for fresh in chunks:
        mixed = pool.exchange(fresh)
        tally.census.add(mixed)
        for next_men, next_taught in zip(
            mixed.chunk(BATCHES_IN_CHUNK), teacher(mixed).chunk(BATCHES_IN_CHUNK), strict=True
        ):
            men.copy_(next_men)
            taught.copy_(next_taught)
            steps += 1
            stepper.step(plan.learning_rate * rate_factor(tally.seconds / plan.seconds, steps))
        tally.positions += len(mixed)
        tally.seconds = time.monotonic() - origin
        ends = tally.seconds >= plan.seconds or is_stopped()
        if ends or tally.seconds >= pause:
            report(stepper.take_mean_loss())
            pause += interval
        if ends:
            return

"""The score and Elo difference of a match played in pairs of games from one opening."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Estimate:
    """A share of the points, and its 95% interval."""

    score: float
    low: float
    high: float


def pentanomial(pair_points: Sequence[float]) -> list[int]:
    """How many pairs gave 0, 1/2, 1, 3/2 and 2 points."""
    return [pair_points.count(halves / 2) for halves in range(5)]


def estimate_score(pair_points: Sequence[float]) -> Estimate:
    """The two games of an opening are not independent, so the variance is taken over pairs."""
    shares = [points / 2 for points in pair_points]
    score = statistics.fmean(shares)
    if len(set(shares)) == 1:
        # Pairs that all agree show no variance. Bound instead how often another result could have stayed unseen.
        unseen = 1 - 0.025 ** (1 / len(shares))
        return Estimate(score, score * (1 - unseen), score + (1 - score) * unseen)
    margin = statistics.NormalDist().inv_cdf(0.975) * statistics.stdev(shares) / math.sqrt(len(shares))
    return Estimate(score, max(0.0, score - margin), min(1.0, score + margin))


def elo(score: float) -> float:
    """The logistic rating difference that gives this score: infinite at 0 and 1."""
    if score in (0, 1):
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))

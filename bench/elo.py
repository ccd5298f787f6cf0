"""The score and Elo difference of a match played in pairs of games from one opening."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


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


def finite_elo(score: float) -> float | None:
    """JSON has no infinity."""
    return round(elo(score), 1) if math.isfinite(elo(score)) else None


def summarise_pairs(pairs: Sequence[tuple[float, float]]) -> dict[str, Any]:
    """From one side's points in the two games of each opening."""
    games = [game for pair in pairs for game in pair]
    pair_points = [sum(pair) for pair in pairs]
    summary: dict[str, Any] = {
        "games": len(games),
        "wins": games.count(1),
        "draws": games.count(0.5),
        "losses": games.count(0),
        "pentanomial": pentanomial(pair_points),
        **dict.fromkeys(["score", "score_interval", "elo", "elo_interval"]),
    }
    if pairs:
        estimate = estimate_score(pair_points)
        summary["score"] = estimate.score
        summary["score_interval"] = [estimate.low, estimate.high]
        summary["elo"] = finite_elo(estimate.score)
        summary["elo_interval"] = [finite_elo(estimate.low), finite_elo(estimate.high)]
    return summary


def print_score(summary: dict[str, Any]) -> None:
    if summary["games"]:
        score, (low, high) = summary["score"], summary["score_interval"]
        print("+{wins} ={draws} -{losses}, pairs by points {pentanomial}".format(**summary))
        print(f"Score {score:.1%} (95%: {low:.1%} to {high:.1%})")
        print(f"Elo {elo(score):+.0f} (95%: {elo(low):+.0f} to {elo(high):+.0f})")

"""Lichess's way to judge a game from an engine's scores, apart from the program's own so that each checks the other."""

import math
import statistics
from collections.abc import Sequence

from chess.engine import Score

JUDGEMENTS = ("", "inaccuracy", "mistake", "blunder")


def win_percent(score: Score) -> float:
    centipawns = max(-1000, min(1000, score.score(mate_score=100_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def judgement(best: Score, played: Score) -> str:
    """Both scores are the mover's."""
    if best.is_mate() or played.is_mate():
        before, after = (score.score(mate_score=100_000) for score in (best, played))
        if best.is_mate() and before > 0 and not (played.is_mate() and after > 0):
            lead = after
        elif not best.is_mate() and after < 0:
            lead = -before
        else:
            return ""
        return JUDGEMENTS[1 + (lead <= 999) + (lead <= 700)]
    return JUDGEMENTS[max(0, min(int((win_percent(best) - win_percent(played)) / 5), 3))]


def move_accuracy(loss: float) -> float:
    return max(0, min(103.1668 * math.exp(-0.04354 * loss) - 3.1669 + 1, 100))


def game_accuracy(percents: Sequence[float], losses: Sequence[float], first_ply: int) -> float:
    """Of the side that moves at `first_ply`. `percents` are one side's, in each position."""
    width = max(2, min(len(losses) // 10, 8))
    plies = range(first_ply, len(losses), 2)
    starts = [max(0, ply + 2 - width) for ply in plies]
    weights = [max(0.5, min(statistics.pstdev(percents[start : start + width]), 12)) for start in starts]
    accuracies = [move_accuracy(losses[ply]) for ply in plies]
    harmonic = statistics.harmonic_mean([max(accuracy, 1) for accuracy in accuracies])
    return (statistics.fmean(accuracies, weights) + harmonic) / 2

"""Turns games into training positions by replaying them all at once, where the training runs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ..models.men import swap_sides
from ..shape import BISHOP, KING, KNIGHT, MAX_SCORE, PAWN, QUEEN, ROOK, SCORE_SCALE
from .games import WHITE_WINS, Games

BACK_RANK = [ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK]
START = BACK_RANK + [PAWN] * 8 + [0] * 32 + [PAWN + 1] * 8 + [piece + 1 for piece in BACK_RANK]
GAMES_PER_VALIDATION_GAME = 100


@dataclass(frozen=True, eq=False)
class Positions:
    """Everything is from the mover's side: a board with Black to move is stored as `swap_sides` of it."""

    boards: Tensor  # int8 [n][64]
    scores: Tensor  # int16 [n]
    results: Tensor  # int8 [n]: half points

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Tensor | slice) -> "Positions":
        return Positions(self.boards[rows], self.scores[rows], self.results[rows])


@dataclass(frozen=True, eq=False)
class Dataset:
    """The two parts share no game, since positions of one game give each other away."""

    training: Positions
    validation: Positions


def join(datasets: Sequence[Dataset]) -> Dataset:
    if len(datasets) == 1:
        return datasets[0]
    return Dataset(_concatenate([d.training for d in datasets]), _concatenate([d.validation for d in datasets]))


def _concatenate(parts: Sequence[Positions]) -> Positions:
    return Positions(
        torch.cat([part.boards for part in parts]),
        torch.cat([part.scores for part in parts]),
        torch.cat([part.results for part in parts]),
    )


def decode(games: Games, device: torch.device, foresight: float = 0) -> Dataset:
    """The quiet positions without a mate score, in the order played. `_foreseen` explains `foresight`."""
    moves, scores = torch.from_numpy(games.plies).to(device).unbind(1)
    game_of_ply = torch.repeat_interleave(torch.from_numpy(games.lengths).to(device))
    is_held_out = game_of_ply % GAMES_PER_VALIDATION_GAME == 1  # not 0, so that a lone game trains
    is_useful = (moves < 0) & (scores >= -MAX_SCORE) & (scores <= MAX_SCORE)
    training, validation = ((is_useful & part).nonzero().squeeze(1) for part in (~is_held_out, is_held_out))
    kept = torch.cat([training, validation])

    # All unwanted plies share one spare row, so the replay need not ask the device how many it keeps.
    rows = torch.full((len(moves),), len(kept), device=device)
    rows[kept] = torch.arange(len(kept), device=device)
    boards, results = _replay(games, moves, rows, len(kept) + 1)
    if foresight:
        scores = _foreseen(games, scores, foresight)
    positions = Positions(boards[:-1], scores[kept], results[:-1])
    return Dataset(positions[: len(training)], positions[len(training) :])


def _longest_first(games: Games, device: torch.device) -> tuple[Tensor, Tensor, list[int]]:
    """Each game's first ply and White's half points, and for each ply how many games have it: those are a prefix."""
    order = np.argsort(-games.lengths)
    still_going = len(order) - np.cumsum(np.bincount(games.lengths))[:-1]
    first_plies = torch.from_numpy((np.cumsum(games.lengths) - games.lengths)[order]).to(device)
    return first_plies, torch.from_numpy(games.results[order]).to(device), still_going.tolist()


def _foreseen(games: Games, scores: Tensor, foresight: float) -> Tensor:
    """Scores in which what the next ply foresees, or else the result, has that share of the expected points.

    This is the return of TD(lambda). The next few searches see further than this one, with less noise than the result.
    """
    first_plies, white_results, still_going = _longest_first(games, scores.device)
    white_points = white_results / WHITE_WINS
    foreseen = torch.empty_like(scores)
    for ply, count in reversed(list(enumerate(still_going))):
        plies, white_scale = first_plies[:count] + ply, -SCORE_SCALE if ply % 2 else SCORE_SCALE
        white_points[:count] = torch.sigmoid(scores[plies] / white_scale).lerp(white_points[:count], foresight)
        foreseen[plies] = (white_points[:count].logit() * white_scale).clamp(-MAX_SCORE, MAX_SCORE).round().short()
    return foreseen


def _replay(games: Games, moves: Tensor, rows: Tensor, row_count: int) -> tuple[Tensor, Tensor]:
    """Writes the board before each ply, and the mover's result, to that ply's row."""
    device = moves.device
    boards = torch.empty((row_count, 64), dtype=torch.int8, device=device)
    results = torch.empty(row_count, dtype=torch.int8, device=device)

    first_plies, white_results, still_going = _longest_first(games, device)
    current = torch.tensor(START, dtype=torch.int8, device=device).repeat(len(first_plies), 1)

    for ply, count in enumerate(still_going):
        mover = ply % 2
        plies, current, white_results = first_plies[:count] + ply, current[:count], white_results[:count]
        row = rows[plies]
        boards[row] = swap_sides(current) if mover else current
        results[row] = WHITE_WINS - white_results if mover else white_results
        _play(current, moves[plies].long().unsqueeze(1), mover)
    return boards, results


def _play(boards: Tensor, moves: Tensor, mover: int) -> None:
    """Makes one move on each board, in place."""
    origin, target, promotion = moves & 63, moves >> 6 & 63, (moves >> 12 & 7).to(torch.int8)
    piece, victim = boards.gather(1, origin), boards.gather(1, target)
    castles = victim == ROOK + mover
    wing = (target - origin).sign()

    # A pawn that reaches an empty square clears its own rank on that file: an en passant victim, or itself.
    cleared = torch.where((piece == PAWN + mover) & (victim == 0), origin & 56 | target & 7, target)
    boards.scatter_(1, cleared, 0)
    boards.scatter_(1, origin, 0)
    boards.scatter_(1, torch.where(castles, origin + wing, origin), victim * castles)
    arrival = torch.where(promotion > 0, 2 * promotion + mover, piece)
    boards.scatter_(1, torch.where(castles, origin + 2 * wing, target), arrival)

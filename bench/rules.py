"""Where a game of a match starts, and when it is over: by python-chess's rules, or by the players' agreement."""

import argparse
import enum
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import chess


class Fault(enum.StrEnum):
    """The ways to forfeit a game."""

    TIME = "time"
    ILLEGAL_MOVE = "illegal_move"
    CRASH = "crash"


@dataclass(frozen=True)
class Ending:
    winner: chess.Color | None
    reason: str
    fault: Fault | None = None  # Made by the side to move.

    @property
    def result(self) -> str:
        return {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}[self.winner]


def require_pairs(parser: argparse.ArgumentParser, games: int) -> None:
    if games % 2:
        parser.error("--games must be even, since each opening is played with both colours")


def read_openings(path: Path, skip: int, count: int) -> list[chess.Board]:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    if len(lines) < skip + count:
        raise ValueError(f"{path} has {len(lines)} openings, but {skip + count} are needed")
    boards = [chess.Board(" ".join(line.split()[:4])) for line in lines[skip : skip + count]]
    for board in boards:
        if not board.is_valid():
            raise ValueError(f"{path} has a position that standard chess does not allow: {board.epd()}")
    return boards


def judge(board: chess.Board, scores: Sequence[int | None], winning_pawns: int | None) -> Ending | None:
    """`scores` has each ply's centipawns, for its mover. Without `winning_pawns`, nothing is adjudicated."""
    if outcome := board.outcome():
        return Ending(outcome.winner, outcome.termination.name.lower().replace("_", " "))
    if board.is_repetition(3):
        return Ending(None, "repetition")
    if board.is_fifty_moves():
        return Ending(None, "fifty moves")
    return None if winning_pawns is None else _ending_by_agreement(board.turn, scores, winning_pawns)


def _ending_by_agreement(turn: chess.Color, scores: Sequence[int | None], winning_pawns: int) -> Ending | None:
    """A win when both see the lead for 4 moves; a draw when, from move 40, both see a level game for 8."""
    if last := _last_scores(scores, plies=8):
        if min(last) >= 100 * winning_pawns:
            return Ending(turn, "adjudication")
        if max(last) <= -100 * winning_pawns:
            return Ending(not turn, "adjudication")
    if len(scores) >= 80 and (last := _last_scores(scores, plies=16)) and max(map(abs, last)) <= 10:
        return Ending(None, "adjudication")
    return None


def _last_scores(scores: Sequence[int | None], plies: int) -> list[int]:
    """As the side to move sees them; empty unless each of these plies has a score."""
    last = [score for score in reversed(scores[-plies:]) if score is not None]
    return [score if age % 2 else -score for age, score in enumerate(last)] if len(last) == plies else []

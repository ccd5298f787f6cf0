"""What a search found. python-chess's objects are made only when they are asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

import chess
from chess.engine import Cp, Mate, PovScore, PovWdl, Wdl

if TYPE_CHECKING:
    from ._native import _LineRow, _Row

Bound = Literal["exact", "lower", "upper"]

# In the order of `Score::Bound` and of `chess::Outcome`.
_BOUNDS: tuple[Bound, ...] = ("exact", "lower", "upper")
_TERMINATIONS = (
    chess.Termination.CHECKMATE,
    chess.Termination.STALEMATE,
    chess.Termination.THREEFOLD_REPETITION,
    chess.Termination.FIFTY_MOVES,
    chess.Termination.INSUFFICIENT_MATERIAL,
)


class Line:
    """One move of a position, with its score and the play that is expected after it."""

    __slots__ = ("_line", "_row")

    def __init__(self, row: _Row, rank: int = 0) -> None:
        self._row = row
        self._line: _LineRow = row[5][rank]

    @property
    def move(self) -> chess.Move | None:
        """None if there is no legal move."""
        moves = self._line[0]
        return chess.Move(moves[0], moves[1], moves[2] or None) if moves else None

    @property
    def pv(self) -> list[chess.Move]:
        """Legal moves, starting with `move`."""
        moves = self._line[0]
        return [chess.Move(moves[at], moves[at + 1], moves[at + 2] or None) for at in range(0, len(moves), 3)]

    @property
    def score(self) -> PovScore:
        mate = self._line[2]
        return PovScore(Cp(self._line[1]) if mate is None else Mate(mate), self._row[1])

    @property
    def bound(self) -> Bound:
        """For the side to move, the score is "exact", a "lower" bound or an "upper" one."""
        return _BOUNDS[self._line[3]]

    @property
    def depth(self) -> int:
        return self._line[4]

    @property
    def seldepth(self) -> int:
        return self._line[5]

    @property
    def wdl(self) -> PovWdl:
        """Thousandths of the engine's own games that would be won, drawn and lost."""
        return PovWdl(Wdl(*self._line[6]), self._row[1])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Line) or type(other) is not type(self):
            return NotImplemented
        return (self._row, self._line) == (other._row, other._line)

    def __hash__(self) -> int:
        return hash(self._line)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._row[0]!r}: {self.move}, {self.score!r}, depth {self.depth}>"


class Analysis(Line):
    """The search of one position. Its move, score and so on are those of the best line."""

    __slots__ = ()

    @property
    def fen(self) -> str:
        """The position as it was understood."""
        return self._row[0]

    def board(self) -> chess.Board:
        """A new board of the position, without its earlier moves."""
        return chess.Board(self.fen, chess960=self._row[2])

    @property
    def nodes(self) -> int:
        return self._row[3]

    @property
    def termination(self) -> chess.Termination | None:
        """Why the game is over, if it is. A draw that can be claimed counts, but is searched all the same."""
        outcome = self._row[4]
        return None if outcome is None else _TERMINATIONS[outcome]

    @property
    def lines(self) -> list[Line]:
        """As many as `multipv` and the legal moves allow, best first."""
        return [Line(self._row, rank) for rank, line in enumerate(self._row[5]) if line[0]]

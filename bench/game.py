"""One game between two engines: its clocks, its forfeits, and its end by rule or by agreement."""

import contextlib
import enum
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import chess
import chess.pgn
from chess.engine import EngineError, EngineTerminatedError, Limit

from engines import Engine, Reply

MATE_CENTIPAWNS = 1_000_000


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


class Player(contextlib.ExitStack):
    """An engine that searches for one game at a time, and is started afresh after a fault."""

    def __init__(self, run: Callable[[], contextlib.AbstractContextManager[Engine]], is_shared: bool = False) -> None:
        super().__init__()
        self._run = run
        self._is_shared = is_shared
        self._turn = threading.Lock()
        engine = self.enter_context(run())
        self._engine: Engine | None = engine
        self.name = engine.name

    def search(self, board: chess.Board, limit: Limit, game: object) -> Reply:
        """A shared engine keeps its table from game to game. The wait for its turn is not part of the reply's time."""
        with self._turn:
            try:
                self._engine = self._engine or self.enter_context(self._run())
                return self._engine.search(board, limit, None if self._is_shared else game)
            except (EngineError, TimeoutError):
                self._engine = None
                self.close()
                raise


@dataclass(eq=False)
class Game:
    board: chess.Board
    players: dict[chess.Color, Player]
    limits: dict[chess.Color, Limit]  # With the clocks as they start.
    winning_pawns: int | None = None  # Without it, nothing is adjudicated.
    replies: list[Reply] = field(default_factory=list)

    def play(self, abandoned: threading.Event) -> Ending | None:
        """Plays to the end, or gives None once `abandoned` is set."""
        clocks = dict.fromkeys(chess.COLORS, max(limit.white_clock or 0.0 for limit in self.limits.values()))
        while not abandoned.is_set():
            if ending := self._judge() or self._move_or_forfeit(clocks):
                return ending
        return None

    def move_seconds(self, colour: chess.Color) -> list[float]:
        first = 0 if colour == self.board.root().turn else 1
        return [reply.seconds for reply in self.replies[first::2]]

    def to_pgn(self, ending: Ending) -> chess.pgn.Game:
        pgn = chess.pgn.Game.from_board(self.board)
        white, black = self.players[chess.WHITE].name, self.players[chess.BLACK].name
        pgn.headers.update(White=white, Black=black, Result=ending.result, Termination=ending.reason)
        for node, reply in zip(pgn.mainline(), self.replies, strict=True):
            node.comments = [_describe(reply)]
        return pgn

    def _judge(self) -> Ending | None:
        if outcome := self.board.outcome():
            return Ending(outcome.winner, outcome.termination.name.lower().replace("_", " "))
        if self.board.is_repetition(3):
            return Ending(None, "repetition")
        if self.board.is_fifty_moves():
            return Ending(None, "fifty moves")
        return None if self.winning_pawns is None else _adjudicate(self.board, self.replies, self.winning_pawns)

    def _move_or_forfeit(self, clocks: dict[chess.Color, float]) -> Ending | None:
        mover = self.board.turn
        limit = self.limits[mover]
        if limit.white_clock:
            limit = replace(limit, white_clock=clocks[chess.WHITE], black_clock=clocks[chess.BLACK])
        try:
            reply = self.players[mover].search(self.board, limit, self)
        except TimeoutError:
            return Ending(not mover, "no answer in time", Fault.TIME)
        except EngineError as error:
            is_illegal = not isinstance(error, EngineTerminatedError) and isinstance(error.__context__, ValueError)
            return Ending(not mover, str(error), Fault.ILLEGAL_MOVE if is_illegal else Fault.CRASH)

        if limit.white_clock is not None:
            if (overrun := reply.seconds - clocks[mover]) > 0:
                winner = None if self.board.has_insufficient_material(not mover) else not mover
                return Ending(winner, f"flag fell by {overrun * 1000:.0f} ms", Fault.TIME)
            clocks[mover] += (limit.white_inc or 0.0) - reply.seconds
        if not reply.move:
            return Ending(not mover, "no move", Fault.ILLEGAL_MOVE)
        self.board.push(reply.move)
        self.replies.append(reply)
        return None


def _adjudicate(board: chess.Board, replies: Sequence[Reply], winning_pawns: int) -> Ending | None:
    """A win when both see the lead for 4 moves; a draw when, from move 34, both see at most 0.2 for 8."""
    if last := _last_scores(replies, plies=8):
        if min(last) >= 100 * winning_pawns:
            return Ending(board.turn, "adjudication")
        if max(last) <= -100 * winning_pawns:
            return Ending(not board.turn, "adjudication")
    last = _last_scores(replies, plies=16)
    is_level = board.fullmove_number >= 34 and last and max(map(abs, last)) <= 20
    return Ending(None, "adjudication") if is_level else None


def _last_scores(replies: Sequence[Reply], plies: int) -> list[int]:
    """As the side to move sees them; empty unless each of these plies has a score."""
    scores = (reply.score for reply in reversed(replies[-plies:]))
    last = [score.score(mate_score=MATE_CENTIPAWNS) for score in scores if score is not None]
    return [score if age % 2 else -score for age, score in enumerate(last)] if len(last) == plies else []


def _describe(reply: Reply) -> str:
    """Score, depth and time, as in "+0.31/17 0.100s"."""
    if reply.score is None:
        return f"{reply.seconds:.3f}s"
    mate = reply.score.mate()
    score = f"{(reply.score.score() or 0) / 100:+.2f}" if mate is None else f"{'+' if mate > 0 else '-'}M{abs(mate)}"
    return f"{score}/{reply.depth} {reply.seconds:.3f}s"

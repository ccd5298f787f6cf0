"""Plays one game between two UCI engines, and keeps their clocks."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import chess
import chess.pgn

from rules import Ending, Fault, judge
from uci_client import MATE, EngineError, EngineTimeoutError, Reply, UciEngine

GRACE_SECONDS = 10.0  # How long an answer may be overdue before the engine counts as hung.
SLOWEST_NODES_PER_SECOND = 10_000


@dataclass(frozen=True)
class TimeControl:
    """Exactly one of `move_seconds`, `nodes` and `clock_seconds` is set."""

    move_seconds: float | None = None
    nodes: int | None = None
    clock_seconds: float | None = None
    increment: float = 0.0

    def limits(self, clocks: dict[chess.Color, float]) -> str:
        """The arguments of `go`."""
        if self.nodes:
            return f"nodes {self.nodes}"
        if self.move_seconds:
            return f"movetime {_millis(self.move_seconds)}"
        increments = f" winc {_millis(self.increment)} binc {_millis(self.increment)}" if self.increment else ""
        return f"wtime {_millis(clocks[chess.WHITE])} btime {_millis(clocks[chess.BLACK])}{increments}"

    def patience(self, clock: float) -> float:
        allowed = self.nodes / SLOWEST_NODES_PER_SECOND if self.nodes else self.move_seconds or clock
        return allowed + GRACE_SECONDS


def _millis(seconds: float) -> int:
    return max(1, round(seconds * 1000))


class Player:
    """An engine that searches for one game at a time, and is started afresh after a crash or a hang."""

    def __init__(self, start: Callable[[], UciEngine], is_shared: bool = False) -> None:
        self._start = start
        self._is_shared = is_shared
        self._turn = threading.Lock()
        self._engine = start()
        self._is_broken = False
        self.name = self._engine.name

    def new_game(self) -> None:
        if self._is_shared:  # Its other games are still going on.
            return
        try:
            self._working_engine().new_game()
        except EngineError:
            self._is_broken = True

    def search(self, position: str, limits: str, patience: float) -> Reply:
        """The time spent waiting for a shared engine's turn is not part of the reply's."""
        with self._turn:
            try:
                return self._working_engine().search(position, limits, patience)
            except EngineError:
                self._is_broken = True
                raise

    def close(self) -> None:
        self._engine.close()

    def _working_engine(self) -> UciEngine:
        if self._is_broken:
            self._engine.close()
            self._engine = self._start()
            self._is_broken = False
        return self._engine


@dataclass
class Game:
    board: chess.Board
    players: dict[chess.Color, Player]
    controls: dict[chess.Color, TimeControl]
    winning_pawns: int | None = None  # Without it, nothing is adjudicated.
    replies: list[Reply] = field(default_factory=list)

    def play(self, abandoned: threading.Event) -> Ending | None:
        """Plays to the end, or gives None once `abandoned` is set."""
        for player in self.players.values():
            player.new_game()
        clocks = dict.fromkeys(chess.COLORS, max(control.clock_seconds or 0.0 for control in self.controls.values()))
        while not abandoned.is_set():
            scores = [reply.score for reply in self.replies]
            if ending := judge(self.board, scores, self.winning_pawns) or self._move_or_forfeit(clocks):
                return ending
        return None

    def move_seconds(self, colour: chess.Color) -> list[float]:
        first = 0 if colour == self.board.root().turn else 1
        return [reply.seconds for reply in self.replies[first::2]]

    def to_pgn(self, ending: Ending) -> chess.pgn.Game:
        pgn = chess.pgn.Game()
        pgn.setup(self.board.root())
        pgn.headers["White"] = self.players[chess.WHITE].name
        pgn.headers["Black"] = self.players[chess.BLACK].name
        pgn.headers["Result"] = ending.result
        pgn.headers["Termination"] = ending.reason
        node: chess.pgn.GameNode = pgn
        for move, reply in zip(self.board.move_stack, self.replies, strict=True):
            node = node.add_variation(move, comment=_describe(reply))
        return pgn

    def _move_or_forfeit(self, clocks: dict[chess.Color, float]) -> Ending | None:
        mover = self.board.turn
        control = self.controls[mover]
        moves = " ".join(move.uci() for move in self.board.move_stack)
        position = f"fen {self.board.root().fen()}" + (f" moves {moves}" if moves else "")
        try:
            reply = self.players[mover].search(position, control.limits(clocks), control.patience(clocks[mover]))
        except EngineError as error:
            return Ending(not mover, str(error), Fault.TIME if isinstance(error, EngineTimeoutError) else Fault.CRASH)

        if control.clock_seconds:
            if (overrun := reply.seconds - clocks[mover]) > 0:
                winner = None if self.board.has_insufficient_material(not mover) else not mover
                return Ending(winner, f"flag fell by {overrun * 1000:.0f} ms", Fault.TIME)
            clocks[mover] += control.increment - reply.seconds

        legal_moves = {move.uci(): move for move in self.board.legal_moves}
        if reply.move not in legal_moves:
            return Ending(not mover, f"illegal move {reply.move}", Fault.ILLEGAL_MOVE)
        self.board.push(legal_moves[reply.move])
        self.replies.append(reply)
        return None


def _describe(reply: Reply) -> str:
    """Score, depth and time, as in "+0.31/17 0.100s"."""
    if reply.score is None:
        return f"{reply.seconds:.3f}s"
    if abs(reply.score) > MATE - 1000:
        score = f"{'+' if reply.score > 0 else '-'}M{MATE - abs(reply.score)}"
    else:
        score = f"{reply.score / 100:+.2f}"
    return f"{score}/{reply.depth or 0} {reply.seconds:.3f}s"

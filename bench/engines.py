"""UCI engines, run by python-chess."""

import asyncio
import contextlib
import logging
import os
import shlex
import signal
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import chess
import chess.engine
from chess.engine import EngineError, Limit, SimpleEngine

READY_SECONDS = 120.0  # An OpenCL engine may have to compile its kernels first.
GRACE_SECONDS = 10.0  # How long an answer may be overdue before the engine counts as hung.
SLOWEST_NODES_PER_SECOND = 10_000
ERROR = "info string error: "

logging.getLogger("chess.engine").setLevel(logging.ERROR)  # It warns of every `info string` outside a search.


class TimedUci(chess.engine.UciProtocol):
    """Keeps the engine's errors, and times its answers without what python-chess sends before a search."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.asked = self.answered = 0.0

    def send_line(self, line: str) -> None:
        if line.startswith(("go", "stop")):
            self.asked = time.perf_counter()
        super().send_line(line)

    def line_received(self, line: str) -> None:
        if line.startswith("bestmove"):
            self.answered = time.perf_counter()
        elif line.startswith(ERROR):
            self.errors.append(line.removeprefix(ERROR))


@dataclass(frozen=True)
class Reply:
    move: chess.Move | None
    seconds: float
    score: chess.engine.Score | None  # For the mover.
    depth: int


class Engine:
    def __init__(self, process: SimpleEngine, command: Sequence[str]) -> None:
        assert isinstance(process.protocol, TimedUci)
        self.process, self.protocol = process, process.protocol
        self.name = process.id.get("name", shlex.join(command))
        self.pid = process.transport.get_pid()

    @property
    def answer_seconds(self) -> float:
        """From the last `go` or `stop` to its `bestmove`."""
        return self.protocol.answered - self.protocol.asked

    def search(self, board: chess.Board, limit: Limit, game: object = None) -> Reply:
        """Another `game` than the last begins a new one. Raises `TimeoutError` if the answer is overdue."""
        if self.process.returncode.done():
            raise chess.engine.EngineTerminatedError(f"{self.name} has ended")
        clock = limit.white_clock if board.turn == chess.WHITE else limit.black_clock
        allowed = limit.time or clock or (limit.nodes or 0) / SLOWEST_NODES_PER_SECOND
        play = self.protocol.play(board, limit, game=game, info=chess.engine.INFO_BASIC | chess.engine.INFO_SCORE)
        result = asyncio.run_coroutine_threadsafe(play, self.protocol.loop).result(allowed + GRACE_SECONDS)
        score = result.info["score"].relative if "score" in result.info else None
        return Reply(result.move, self.answer_seconds, score, result.info.get("depth", 0))


@contextlib.contextmanager
def run_engine(command: Sequence[str], options: Sequence[tuple[str, str]] = (), **popen: Any) -> Iterator[Engine]:
    """An engine that is ready, in a process group of its own, so that an adapter and what it runs end together."""
    try:
        process = SimpleEngine.popen(TimedUci, [*command], timeout=READY_SECONDS, setpgrp=True, stderr=None, **popen)
    except OSError as error:
        raise EngineError(f"cannot start {shlex.join(command)}: {error}") from error
    engine = Engine(process, command)
    try:
        for name, value in options:
            if name not in process.options:
                raise EngineError(f"{engine.name} has no option {name!r}")
            # `configure` would refuse those that python-chess manages, such as Ponder.
            engine.protocol.loop.call_soon_threadsafe(engine.protocol.send_line, f"setoption name {name} value {value}")
        process.ping()
        # An engine outlives a missing device or a refused value, but what was then measured would mislead.
        if engine.protocol.errors:
            raise EngineError(f"{engine.name}: {'; '.join(engine.protocol.errors)}")
        yield engine
    finally:
        process.timeout = 2
        with contextlib.suppress(EngineError, TimeoutError):
            process.quit()
        with contextlib.suppress(ProcessLookupError):
            os.killpg(engine.pid, signal.SIGKILL)
        process.close()

from collections.abc import Iterator
from typing import TypeAlias

import chess

# Moves of three bytes, centipawns, moves to mate, the bound's number, depth, seldepth, and win, draw and loss.
_LineRow: TypeAlias = tuple[bytes, int, int | None, int, int, int, tuple[int, int, int]]
# The FEN, the side to move, whether it is Chess960, nodes, the outcome's number, and at least one line.
_Row: TypeAlias = tuple[str, chess.Color, bool, int, int | None, tuple[_LineRow, ...]]

VERSION: str
MAX_DEPTH: int
MAX_LINES: int
MAX_WORKERS: int

def check_network(path: bytes) -> None:
    """Raises ValueError if the file is no network."""

def check_tablebases(folders: bytes) -> list[str]:
    """Names the tables that are left out. Raises ValueError if there is none at all."""

class Searcher:
    def __init__(
        self,
        program: bytes,
        device: str,
        network: bytes,
        syzygy: bytes,
        nodes: int | None,
        depth: int | None,
        time: float | None,
        multipv: int,
        workers_per_position: int,
        positions: int,
    ) -> None:
        """With 0 workers to a position, they are shared out among that many `positions`."""

    def feed(self, boards: Iterator[chess.Board | str], first_index: int) -> bool:
        """Reads on while there is room, for some milliseconds at most. False at the end of the boards."""

    def take(self, is_input_over: bool) -> list[_Row]:
        """The next results, maybe none. If there is nothing to feed, it waits a little for them."""

    def close(self) -> None: ...
    @property
    def pending(self) -> int: ...
    @property
    def is_idle(self) -> bool: ...
    def take_remarks(self) -> list[str]: ...

class Evaluator:
    def __init__(self, program: bytes, device: str, network: bytes, lanes: str | None = None) -> None: ...
    def score(
        self, boards: Iterator[chess.Board | str], first_index: int, pov: chess.Color | None
    ) -> tuple[bytes, bool]:
        """The next boards' scores, of 32 bits each, and whether there may be more boards."""

    def close(self) -> None: ...
    @property
    def is_idle(self) -> bool: ...
    def take_remarks(self) -> list[str]: ...

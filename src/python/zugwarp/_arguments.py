"""Checks what the functions are given, before any device is opened."""

import numbers
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeAlias

import chess

from . import _native

Boards: TypeAlias = Iterable[chess.Board | str]
Network: TypeAlias = str | os.PathLike[str] | None
Folders: TypeAlias = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None

DEFAULT_NODES = 100_000
MAX_NODES = 10**18
MIN_SECONDS, MAX_SECONDS = 0.001, 10**8


def whole(name: str, value: float, lowest: int, highest: int) -> int:
    """Takes 1e6 too."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not lowest <= value <= highest or value != int(value):
        raise ValueError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
    return int(value)


def seconds(value: float) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"time must be a number of seconds, not {value!r}")
    if not MIN_SECONDS <= value <= MAX_SECONDS:
        raise ValueError(f"time must be from {MIN_SECONDS} to {MAX_SECONDS} seconds, not {value!r}")
    return float(value)


@dataclass(frozen=True)
class Limits:
    """Each has the name of a flag of `zugwarp analyse`, and the same default."""

    nodes: int | None
    depth: int | None
    time: float | None
    multipv: int
    workers_per_position: int

    @classmethod
    def checked(
        cls, nodes: float | None, depth: int | None, time: float | None, multipv: int, workers_per_position: int | None
    ) -> Self:
        if nodes is None and depth is None and time is None:
            nodes = DEFAULT_NODES
        if workers_per_position is None:
            workers_per_position = 0 if nodes is None and depth is None else 1
        return cls(
            None if nodes is None else whole("nodes", nodes, 1, MAX_NODES),
            None if depth is None else whole("depth", depth, 1, _native.MAX_DEPTH),
            None if time is None else seconds(time),
            whole("multipv", multipv, 1, _native.MAX_LINES),
            whole("workers_per_position", workers_per_position, 0, _native.MAX_WORKERS),
        )


def iterator_of(boards: Boards) -> Iterator[chess.Board | str]:
    # A FEN is an iterable too, of letters.
    if isinstance(boards, str | bytes | chess.BaseBoard):
        raise TypeError("boards must be an iterable of boards or FENs: put a single one in a list")
    return iter(boards)


def path_of(network: Network) -> bytes:
    """Empty for the built-in network. Raises OSError if there is no such file."""
    return os.fsencode(Path(network).resolve(strict=True)) if network else b""


def folders_of(syzygy: Folders) -> bytes:
    """Joined as in PATH, and empty for the built-in tablebases. Raises OSError if there is no such folder."""
    names = os.fspath(syzygy).split(os.pathsep) if isinstance(syzygy, str | os.PathLike) else syzygy or []
    return os.fsencode(os.pathsep.join(str(Path(name).resolve(strict=True)) for name in names if name))

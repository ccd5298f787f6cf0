"""zugwarp.analyse"""

from collections.abc import Generator, Iterator
from dataclasses import asdict
from operator import length_hint
from typing import Any

import chess

from . import _native
from ._arguments import Boards, Folders, Limits, Network, folders_of, iterator_of, path_of
from ._progress import Progress, reporter
from ._results import Analysis
from ._sessions import borrowed


def analyse(
    boards: Boards,
    nodes: float | None = None,
    *,
    depth: int | None = None,
    time: float | None = None,
    multipv: int = 1,
    workers_per_position: int | None = None,
    device: str | int = "auto",
    network: Network = None,
    syzygy: Folders = None,
    progress: Progress = False,
) -> Generator[Analysis, None, None]:
    """Searches many boards or FENs at once, and yields a result for each, in their order.

    The first of `nodes`, `depth` and `time` (in seconds) to be reached ends a position's search; the default is 100,000
    nodes. A board's earlier moves count for repetitions. The boards are read as they are needed, some thousands ahead
    of the results. A bad one raises PositionError, after the results of all before it.

    `progress` is True for a bar, or a function that takes the number of positions done.
    """
    limits = Limits.checked(nodes, depth, time, multipv, workers_per_position)
    positions, total = iterator_of(boards), length_hint(boards)
    sharers = 0 if limits.workers_per_position else total or _native.MAX_WORKERS
    settings = asdict(limits) | {"positions": sharers, "device": str(device), "network": path_of(network)}
    return _stream(positions, total, settings | {"syzygy": folders_of(syzygy)}, progress)


def _stream(
    positions: Iterator[chess.Board | str], total: int, settings: dict[str, Any], progress: Progress
) -> Generator[Analysis, None, None]:
    done, has_more, failure = 0, True, None
    with borrowed(_native.Searcher, **settings) as searcher, reporter(progress, total, "positions") as report:
        while has_more or searcher.pending:
            try:
                has_more = has_more and searcher.feed(positions, done + searcher.pending)
            except Exception as error:
                # Ours or the iterable's own, it waits for its turn, so that no result before it is lost.
                has_more, failure = False, error
            if rows := searcher.take(not has_more):
                done += len(rows)
                report(done)
                yield from map(Analysis, rows)
    if failure is not None:
        raise failure

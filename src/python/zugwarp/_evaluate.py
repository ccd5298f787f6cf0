"""zugwarp.evaluate"""

from operator import length_hint

import chess
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Boards, Network, iterator_of, path_of
from ._progress import Progress, reporter
from ._sessions import borrowed


def evaluate(
    boards: Boards,
    *,
    pov: chess.Color | None = None,
    device: str | int = "auto",
    network: Network = None,
    progress: Progress = False,
) -> NDArray[np.int32]:
    """The network's score of each board or FEN, without a search, in centipawns.

    Scores are for the side to move, unless `pov` is chess.WHITE or chess.BLACK. A bad position raises PositionError.
    `progress` is True for a bar, or a function that takes the number of positions done.
    """
    if pov is not None and not isinstance(pov, bool):
        raise TypeError(f"pov must be chess.WHITE, chess.BLACK or None, not {pov!r}")
    positions, total = iterator_of(boards), length_hint(boards)
    scores, done, has_more = bytearray(), 0, True
    with (
        borrowed(_native.Evaluator, device=str(device), network=path_of(network)) as evaluator,
        reporter(progress, total, "positions") as report,
    ):
        while has_more:
            part, has_more = evaluator.score(positions, done, pov)
            scores += part
            done = len(scores) // np.int32().itemsize
            report(done)
    return np.frombuffer(scores, np.int32)

"""What a table must store for each position, and what it is free to choose."""

import numpy as np
from numpy.typing import NDArray

from .boards import Cube, unpack
from .retrograde import Analysis

Values = NDArray[np.uint8]

STORED_DRAW, STORED_WIN = 2, 4  # a loss is 0; 1 and 3 are results that the rule of fifty moves spoils
NO_WIN, ANYTHING = 254, 255


def wdl_cube(analysis: Analysis) -> Cube:
    """A reader tries the captures and takes the best result, so where one reaches the truth, less will do."""
    results = analysis.results
    drawn = results.legal & ~results.won & ~results.lost
    cube = unpack(drawn) * np.uint8(STORED_DRAW)
    cube |= unpack(results.won) * np.uint8(STORED_WIN)
    cube |= unpack(drawn & analysis.capture_holds) * np.uint8(NO_WIN)
    cube |= unpack(~results.legal | analysis.capture_wins) * np.uint8(ANYTHING)
    return cube


def dtz_cube(analysis: Analysis) -> Cube:
    """A reader takes n for 2n + 1 plies. It asks neither about a draw nor where a zeroing move wins."""
    asked = analysis.results.lost | (analysis.results.won & ~analysis.zeroing_wins)
    cube = (analysis.plies - (analysis.plies > 0)) // np.uint8(2)
    cube |= unpack(~asked) * np.uint8(ANYTHING)
    return cube


def settle(wanted: Values) -> Values:
    """Makes the free choices, each so as to lengthen a run."""
    values = _fill(wanted, wanted < NO_WIN)
    too_high = (wanted == NO_WIN) & (values == STORED_WIN)
    if not too_high.any():
        return values
    return _fill(np.where(too_high, np.uint8(STORED_DRAW), wanted), too_high | (wanted < NO_WIN))


def _fill(values: Values, fixed: NDArray[np.bool_]) -> Values:
    starts = np.flatnonzero(fixed)
    if not starts.size:
        return np.zeros_like(values)
    kept = values[starts]
    changes = np.flatnonzero(kept[1:] != kept[:-1]) + 1
    return np.repeat(kept[np.r_[0, changes]], np.diff(np.r_[0, starts[changes], values.size]))

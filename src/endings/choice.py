"""Chooses the order of the men, and for distances the side to move, that makes a part of a table smallest."""

from dataclasses import dataclass

import numpy as np

from .boards import Cube
from .coding import Coded, encode, encode_constant
from .index import Layout, layouts
from .pairing import BIT, count_distinct, weighted_log
from .values import Values, settle

WDL_BLOCK_BYTES = (32, 64)
DTZ_BLOCK_BYTES = (32, 128, 512)  # A search asks for results at every node, but for distances only at its root.
# Every layout is judged by a sample: stretches of the row, at a prime distance so that they meet every square.
STRETCH, STRETCH_DISTANCE = 1021, 8191
NEW_PAIR_COST = 10 * BIT
FINALISTS = 3


@dataclass(frozen=True)
class Part:
    layout: Layout
    coded: Coded


def wdl_part(cube: Cube, men: str, file: int) -> Part:
    return _best_part({0: cube}, men, file, is_wdl=True)


def dtz_part(cubes: list[Cube], men: str, file: int) -> Part:
    """Stores one of the sides to move. The lowest bit of its flags says which."""
    return _best_part(dict(enumerate(cubes)), men, file, is_wdl=False)


def _best_part(cubes_by_flags: dict[int, Cube], men: str, file: int, is_wdl: bool) -> Part:
    choices = layouts(men, file)
    for flags, cube in cubes_by_flags.items():
        values = settle(choices[0].read(cube, men))
        # Some readers take a constant distance for 0, whatever the file says.
        if (values == values[0]).all() and (is_wdl or values[0] == 0):
            return Part(choices[0], encode_constant(int(values[0]), flags))

    block_sizes = WDL_BLOCK_BYTES if is_wdl else DTZ_BLOCK_BYTES
    parts = [
        Part(layout, encode(settle(layout.read(cube, men)), block_sizes, flags))
        for flags, cube in cubes_by_flags.items()
        for layout in _finalists(choices, cube, men)
    ]
    return min(parts, key=lambda part: len(part.coded))


def _finalists(choices: list[Layout], cube: Cube, men: str) -> list[Layout]:
    sample = np.arange(choices[0].size())
    if sample.size > 16 * STRETCH_DISTANCE:
        sample = sample[sample % STRETCH_DISTANCE < STRETCH]
    return sorted(choices, key=lambda layout: _estimate(settle(layout.read(cube, men, sample))))[:FINALISTS]


def _estimate(values: Values) -> int:
    """The cost of coding each run of one value, given the run before it."""
    ends = np.flatnonzero(values[1:] != values[:-1])
    if ends.size < 2:
        return 0
    runs = (np.minimum(np.diff(ends, prepend=-1), 255) << 8 | values[ends]).astype(np.uint32)
    _, pairs = count_distinct(runs[:-1] << 16 | runs[1:])
    return int(weighted_log(np.bincount(runs[:-1])).sum() - weighted_log(pairs).sum()) + NEW_PAIR_COST * pairs.size

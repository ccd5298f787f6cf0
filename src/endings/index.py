"""Syzygy's index: which position each entry of a table stands for.

The men fall into groups, and an index is a number with one digit for each group. The first group uses up the board's
symmetry. The digit of any other counts the squares that the groups before it leave free.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from .boards import Cube
from .material import axes_of, is_pawn

Squares = NDArray[np.uint8]

BELOW_DIAGONAL = [square for square in range(64) if square // 8 < square % 8]
DIAGONAL = list(range(0, 64, 9))
TRIANGLE = [square for square in BELOW_DIAGONAL if square % 8 < 4]
# Pawns count from the centre's seventh rank to the edge's second, the king's side before the queen's.
PAWN_SQUARES = [8 * rank + side for file in (3, 2, 1, 0) for rank in range(6, 0, -1) for side in (7 - file, file)]


@dataclass(frozen=True)
class Layout:
    """One of the ways to number the positions of a table, or of its part with the leading pawn on one file."""

    men: str
    file: int
    places: tuple[int, ...]  # of the first group's digit, then of the opposing pawn's; 0 is the fastest

    def read(self, cube: Cube, cube_men: str, sample: NDArray[np.intp] | None = None) -> NDArray[np.uint8]:
        """The cube's values in the order of the index: all, or those at the indices in `sample`."""
        squares = self._squares() if sample is None else self._squares().take(sample, axis=1)
        offsets = np.zeros(squares.shape[1], dtype=np.int32)
        for row in axes_of(cube_men, self.men):
            offsets <<= 6
            offsets |= squares[row]
        return cube.ravel().take(offsets)

    def size(self) -> int:
        return int(self._squares().shape[1])

    def _squares(self) -> Squares:
        return _squares(_groups(self.men), self.file, self.places)


@dataclass(frozen=True)
class _Groups:
    sizes: tuple[int, ...]
    pawns: int  # how many of the first groups are pawns


def files_of(men: str) -> range:
    """A table with pawns has a part for each file from a to d."""
    return range(4 if any(map(is_pawn, men)) else 1)


def layouts(men: str, file: int) -> list[Layout]:
    pawns = "".join(sorted(filter(is_pawn, men)))
    pieces = [man for man in men if not is_pawn(man)]
    twins = "".join(man for man in pieces if pieces.count(man) > 1)
    orders = [pawns + "".join(order) + twins for order in permutations(man for man in pieces if man not in twins)]
    groups = _groups(orders[0])
    places = list(permutations(range(len(groups.sizes)), max(1, groups.pawns)))
    return [Layout(order, file, chosen) for order in orders for chosen in places]


def _groups(men: str) -> _Groups:
    if is_pawn(men[0]):
        leaders = men.count(men[0])
        return _Groups((leaders,) + (1,) * (len(men) - leaders), len(set(filter(is_pawn, men))))
    return _Groups((2, 2) if len(set(men)) < len(men) else (3,) + (1,) * (len(men) - 3), 0)


@cache
def _squares(groups: _Groups, file: int, places: tuple[int, ...]) -> Squares:
    """A row for each man, a column for each index."""
    squares = np.array(_first_group(groups, file), dtype=np.uint8)
    for group, size in enumerate(groups.sizes[1:], start=1):
        squares = _with_group(squares, size, range(8, 56) if group < groups.pawns else range(64))
    fastest_first = list(range(len(places), len(groups.sizes)))
    for place, group in sorted(zip(places, range(len(places)), strict=True)):
        fastest_first.insert(place, group)
    return np.ascontiguousarray(squares.transpose(-1, *fastest_first[::-1])).reshape(sum(groups.sizes), -1)


def _with_group(squares: Squares, size: int, board: range) -> Squares:
    """Adds an axis for the digit of one man or of two alike. The last axis runs over the men."""
    free = len(board) - squares.shape[-1]
    digits = (
        [[low] for low in range(free)] if size == 1 else [[low, high] for high in range(free) for low in range(high)]
    )
    shape = (*squares.shape[:-1], len(digits))
    added = np.broadcast_to(np.array(digits, dtype=np.uint8) + np.uint8(board.start), (*shape, size)).copy()
    for taken in np.moveaxis(np.sort(squares), -1, 0):
        added += added >= taken[..., None, None]
    return np.concatenate([np.broadcast_to(squares[..., None, :], (*shape, squares.shape[-1])), added], axis=-1)


def _first_group(groups: _Groups, file: int) -> list[tuple[int, ...]]:
    if not groups.pawns:
        return _three_men() if groups.sizes[0] == 3 else _two_kings()
    leaders = range(8 + file, 56, 8)
    if groups.sizes[0] == 1:
        return [(leader,) for leader in leaders]
    return [(leader, other) for leader in leaders for other in PAWN_SQUARES[: PAWN_SQUARES.index(leader)]]


def _three_men() -> list[tuple[int, ...]]:
    """The first man who is off the long diagonal stands below it."""
    board, corner = list(range(64)), DIAGONAL[:4]
    cases = [
        (TRIANGLE, board, board),
        (corner, BELOW_DIAGONAL, board),
        (corner, DIAGONAL, BELOW_DIAGONAL),
        (corner, DIAGONAL, DIAGONAL),
    ]
    return [
        (a, b, c) for first, second, third in cases for a in first for b in second for c in third if a != b != c != a
    ]


def _two_kings() -> list[tuple[int, ...]]:
    cases = [(TRIANGLE, list(range(64))), (DIAGONAL[:4], BELOW_DIAGONAL), (DIAGONAL[:4], DIAGONAL)]
    pairs = [(a, b) for first, second in cases for a in first for b in second]
    return [(a, b) for a, b in pairs if max(abs(a // 8 - b // 8), abs(a % 8 - b % 8)) > 1]

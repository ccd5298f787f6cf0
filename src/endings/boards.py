"""Sets of positions, and the moves that lead into them.

A set is an array of bitboards: the last man, White's king, is a bit, and each other man is an axis of 64 squares.
Unpacked, it is a cube with an axis for every man.
"""

from functools import reduce
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .material import WHITE, is_pawn, side_of

Positions = NDArray[np.uint64]
Cube = NDArray[np.uint8]
Step = tuple[int, int]  # ranks, files

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(a * ranks, b * files) for a, b in DIAGONAL for ranks, files in ((1, 2), (2, 1))]
STEPS = {"K": STRAIGHT + DIAGONAL, "Q": STRAIGHT + DIAGONAL, "R": STRAIGHT, "B": DIAGONAL, "N": JUMPS}
SQUARES = np.arange(64, dtype=np.uint64)
EVERY_SQUARE = ~np.uint64(0)
A_FILE = np.uint64(0x0101010101010101)
H_FILE = np.uint64(0x8080808080808080)


def unpack(positions: Positions) -> Cube:
    octets = np.ascontiguousarray(positions, dtype="<u8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(*positions.shape, 64)


def pack(cube: Cube) -> Positions:
    return np.packbits(cube.ravel(), bitorder="little").view("<u8").reshape(cube.shape[:-1])


def union(sets: list[Positions]) -> Positions:
    return reduce(np.bitwise_or, sets)


def forward(man: str) -> int:
    return 1 if side_of(man) == WHITE else -1


def _spans(step: int) -> tuple[slice, slice]:
    """The ranks, or files, from which a step stays on the board, and those on which it lands."""
    return slice(max(0, -step), 8 - max(0, step)), slice(max(0, step), 8 - max(0, -step))


def _step_back(sources: Positions, targets: Positions, step: Step) -> None:
    (from_ranks, to_ranks), (from_files, to_files) = map(_spans, step)
    sources[from_ranks, from_files] |= targets[to_ranks, to_files]


def _slide_back(sources: Positions, targets: Positions, free: Positions, step: Step) -> None:
    ranks, files = step
    if not ranks:
        _slide_back(sources.swapaxes(0, 1), targets.swapaxes(0, 1), free.swapaxes(0, 1), (files, ranks))
        return
    from_files, to_files = _spans(files)
    ray = np.zeros_like(targets[0])
    for rank in range(6, -1, -1) if ranks > 0 else range(1, 8):
        reached = ray | targets[rank + ranks]
        np.bitwise_and(reached[to_files], free[rank, from_files], out=ray[from_files])
        sources[rank] |= ray


def _around(kings: Positions) -> Positions:
    beside: Positions = np.left_shift(kings & ~H_FILE, 1) | np.right_shift(kings & ~A_FILE, 1)
    row = beside | kings
    return union([beside, np.left_shift(row, 8), np.right_shift(row, 8)])


class Boards:
    """Every way to place some men. Methods take a man by his index in `men`."""

    def __init__(self, men: str):
        self.men = men
        self.shape = (64,) * (len(men) - 1)
        self.placed: Positions = ~union([self.together(a, b) for a, b in combinations(range(len(men)), 2)])
        for pawn in self.pawns():
            self.placed &= ~self.on_rank(pawn, 0) & ~self.on_rank(pawn, 7)
        self._free = [self._grid(axis, self.placed) for axis in range(len(self.shape))]

    def army(self, side: int) -> list[int]:
        return [index for index, man in enumerate(self.men) if side_of(man) == side]

    def pawns(self) -> list[int]:
        return [index for index, man in enumerate(self.men) if is_pawn(man)]

    def nothing(self) -> Positions:
        return np.zeros(self.shape, dtype=np.uint64)

    def together(self, one: int, other: int) -> Positions:
        """Where two men share a square, as they do at the moment of a capture."""
        first, second = sorted((one, other))
        if second == len(self.shape):
            return np.uint64(1) << self._squares(first)
        return np.where(self._squares(first) == self._squares(second), EVERY_SQUARE, np.uint64(0))

    def on_rank(self, man: int, rank: int) -> Positions:
        """Counts from 0 at the man's own side."""
        wanted = rank if side_of(self.men[man]) == WHITE else 7 - rank
        return np.where(self._squares(man) // 8 == wanted, EVERY_SQUARE, np.uint64(0))

    def before_move(self, man: int, targets: Positions) -> Positions:
        """From where the man can move into `targets`. A pawn moves as it captures."""
        if man == len(self.shape):
            return _around(targets) & self.placed
        kind = self.men[man].upper()
        if kind == "P":
            return self.before_steps(man, targets, [(forward(self.men[man]), files) for files in (-1, 1)])
        if kind in "KN":
            return self.before_steps(man, targets, STEPS[kind])
        grid = self._grid(man, targets)
        sources = np.zeros_like(grid)
        for step in STEPS[kind]:
            _slide_back(sources, grid, self._free[man], step)
        return self._ungrid(man, sources)

    def before_steps(self, man: int, targets: Positions, steps: list[Step]) -> Positions:
        return self.shifted(man, targets, steps) & self.placed

    def shifted(self, man: int, targets: Positions, steps: list[Step]) -> Positions:
        """As `before_steps`, but the man may start on another's square."""
        grid = self._grid(man, targets)
        sources = np.zeros_like(grid)
        for step in steps:
            _step_back(sources, grid, step)
        return self._ungrid(man, sources)

    def _squares(self, man: int) -> Positions:
        return SQUARES.reshape([64 if axis == man else 1 for axis in range(len(self.shape))])

    def _grid(self, man: int, positions: Positions) -> Positions:
        """Indexed by the man's rank and file, so that NumPy works on long rows."""
        return np.ascontiguousarray(np.broadcast_to(positions, self.shape).swapaxes(0, man)).reshape(8, 8, -1)

    def _ungrid(self, man: int, grid: Positions) -> Positions:
        return np.ascontiguousarray(grid.reshape(self.shape).swapaxes(0, man))

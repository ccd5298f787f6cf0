"""Retrograde analysis: the result of every position, and its distance to a capture, a pawn's move or mate.

No ending of four men needs fifty moves for that, so the rule of fifty moves changes no result.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from .boards import Boards, Cube, Positions, forward, pack, union, unpack
from .material import SIDES, WHITE, axes_of, is_pawn, men_of, side_of, table_of

LOSS, DRAW, WIN = RESULTS = (-1, 0, 1)
LONGEST_PLIES = 99

Moves = Callable[[int, Positions, int], Positions]


@dataclass(frozen=True)
class Results:
    """The positions of an ending with one side to move, and no capture en passant."""

    legal: Positions
    won: Positions
    lost: Positions

    def granting(self, result: int) -> Positions:
        """Those which give at least `result` to the side that has just moved."""
        return self.lost if result == WIN else self.legal & ~self.won if result == DRAW else self.legal


@dataclass(frozen=True)
class Analysis:
    """All that the tables need to know for one side to move."""

    results: Results
    capture_wins: Positions
    capture_holds: Positions
    zeroing_wins: Positions
    plies: Cube  # 0 for a draw, and for a side that is mated


class Solver:
    """Solves an ending, and on the way those that it turns into."""

    def __init__(self) -> None:
        self._known: dict[str, list[Results]] = {}

    def analyse(self, name: str) -> list[Analysis]:
        analyses = _Ending(men_of(name), self).analyse()
        self._known[name] = [analysis.results for analysis in analyses]
        return analyses

    def after_move(self, men: str, mover: int, result: int) -> Positions:
        """The positions of `men`, who end with White's king, in which the side that has just moved gets `result`."""
        name, swapped = table_of(men)
        if name not in self._known:
            self.analyse(name)
        positions = self._known[name][mover if swapped else 1 - mover].granting(result)
        if not swapped:
            return positions.transpose(axes_of(men, men_of(name))[:-1])
        cube = unpack(positions).transpose(axes_of(men.swapcase(), men_of(name)))
        upside_down = np.flip(cube.reshape((8, 8) * len(men)), axis=tuple(range(0, 2 * len(men), 2)))
        return pack(upside_down.reshape(cube.shape))


class _Ending:
    """A method that takes a side and a result gives the positions where one kind of move gets at least that result."""

    def __init__(self, men: str, solver: Solver):
        self.men = men
        self.solver = solver
        self.boards = Boards(men)
        checked = [self._in_check(side) for side in SIDES]
        self.legal = [self.boards.placed & ~checked[1 - side] for side in SIDES]
        self.captures = [{result: self._captures(side, result) for result in RESULTS} for side in SIDES]
        self.conversions = [
            {result: self.captures[side][result] | self._promotions(side, result) for result in RESULTS}
            for side in SIDES
        ]
        self.en_passant = {pawn: self._en_passant(pawn) for pawn in self.boards.pawns() if {"P", "p"} <= set(men)}
        self.stuck = [
            self.legal[side] & ~self.conversions[side][LOSS] & ~self._any_moves(side, self.legal[1 - side], LOSS)
            for side in SIDES
        ]
        self.mated = [self.stuck[side] & checked[side] for side in SIDES]

    def analyse(self) -> list[Analysis]:
        zeroing = self._zeroing_moves()
        digits = [[self.boards.nothing() for _ in range(LONGEST_PLIES.bit_length())] for _ in SIDES]
        results = [Results(self.legal[side], self.boards.nothing(), self.mated[side]) for side in SIDES]
        for plies, later in enumerate(self._deepen(zeroing, self._piece_moves), start=1):
            assert plies <= LONGEST_PLIES
            for side in SIDES:
                new = (later[side].won ^ results[side].won) | (later[side].lost ^ results[side].lost)
                for place, digit in enumerate(digits[side]):
                    if plies >> place & 1:
                        digit |= new
            results = later
        return [
            Analysis(results[side], captures[WIN], captures[DRAW], zeroing[side][WIN], _number(digits[side]))
            for side, captures in enumerate(self.captures)
        ]

    def _zeroing_moves(self) -> list[dict[int, Positions]]:
        """What a pawn's step is worth depends on this very ending, so a first pass finds the results alone."""
        if not self.boards.pawns():
            return self.conversions
        for results in self._deepen(self.conversions, self._any_moves):
            final = results
        return [
            {
                result: positions | self._pawn_steps(side, final[1 - side].granting(result), result)
                for result, positions in self.conversions[side].items()
            }
            for side in SIDES
        ]

    def _deepen(self, exits: list[dict[int, Positions]], moves: Moves) -> Iterator[list[Results]]:
        """What is decided within 1, 2, 3... plies, if `exits` end the count and `moves` go on with it."""
        won, lost = [self.boards.nothing() for _ in SIDES], list(self.mated)
        may_lose = [self.legal[side] & ~exits[side][DRAW] & (self.mated[side] | ~self.stuck[side]) for side in SIDES]
        more_won = more_lost = [True, True]
        while any(more_won + more_lost):
            old_won, old_lost = list(won), list(lost)
            for side, other in (SIDES, SIDES[::-1]):
                if more_lost[other]:
                    won[side] = self.legal[side] & (exits[side][WIN] | moves(side, old_lost[other], WIN))
                if more_won[other]:
                    lost[side] = may_lose[side] & ~moves(side, self.legal[other] & ~old_won[other], DRAW)
            more_won = [not np.array_equal(won[side], old_won[side]) for side in SIDES]
            more_lost = [not np.array_equal(lost[side], old_lost[side]) for side in SIDES]
            yield [Results(self.legal[side], won[side], lost[side]) for side in SIDES]

    def _in_check(self, side: int) -> Positions:
        boards, king = self.boards, self.men.index("Kk"[side])
        return union([boards.before_move(man, boards.together(man, king)) for man in boards.army(1 - side)])

    def _any_moves(self, side: int, targets: Positions, result: int) -> Positions:
        return self._piece_moves(side, targets, result) | self._pawn_steps(side, targets, result)

    def _piece_moves(self, side: int, targets: Positions, _result: int) -> Positions:
        pieces = [man for man in self.boards.army(side) if not is_pawn(self.men[man])]
        return union([self.boards.before_move(piece, targets) for piece in pieces])

    def _pawns(self, side: int) -> list[int]:
        return [man for man in self.boards.army(side) if is_pawn(self.men[man])]

    def _pawn_steps(self, side: int, targets: Positions, result: int) -> Positions:
        boards, sources = self.boards, self.boards.nothing()
        for pawn in self._pawns(side):
            step = [(forward(self.men[pawn]), 0)]
            landed = self._despite_en_passant(pawn, targets, result) & boards.on_rank(pawn, 3)
            sources |= boards.before_steps(pawn, targets | boards.before_steps(pawn, landed, step), step)
        return sources

    def _despite_en_passant(self, pawn: int, targets: Positions, result: int) -> Positions:
        """The targets of a double step. A capture en passant may spoil one, or be forced in place of a stalemate."""
        if pawn not in self.en_passant or result == LOSS:
            return targets
        possible, harmless = self.en_passant[pawn][LOSS], self.en_passant[pawn][result]
        stuck = self.stuck[1 - side_of(self.men[pawn])]
        return (targets & ~possible) | ((targets | stuck) & harmless)

    def _en_passant(self, victim: int) -> dict[int, Positions]:
        """Where the pawn can be taken in passing, and its own side then still gets each result."""
        captor, taken = self.men.index(self.men[victim].swapcase()), {}
        ahead = forward(self.men[captor])
        for result in RESULTS:
            after = self._after_capture(captor, victim, result)
            on_victim = self.boards.shifted(captor, after, [(ahead, 0)]) & self.boards.together(captor, victim)
            taken[result] = self.boards.before_steps(captor, on_victim, [(0, -1), (0, 1)])
        return {LOSS: taken[LOSS], DRAW: taken[LOSS] & ~taken[WIN], WIN: taken[LOSS] & ~taken[DRAW]}

    def _captures(self, side: int, result: int) -> Positions:
        boards, sources = self.boards, self.boards.nothing()
        for victim in boards.army(1 - side)[:-1]:
            for man in boards.army(side):
                sources |= boards.before_move(
                    man, self._after_capture(man, victim, result) & boards.together(man, victim)
                )
        return sources & self.legal[side]

    def _after_capture(self, man: int, victim: int, result: int) -> Positions:
        rest = self.men[:victim] + self.men[victim + 1 :]
        side = side_of(self.men[man])
        after = np.expand_dims(self.solver.after_move(rest, side, result), victim)
        if is_pawn(self.men[man]):
            crowned = np.expand_dims(self._after_promotion(rest, man - (man > victim), side, result), victim)
            return after | (crowned & self.boards.on_rank(man, 7))
        return after

    def _promotions(self, side: int, result: int) -> Positions:
        sources = self.boards.nothing()
        for pawn in self._pawns(side):
            crowned = self._after_promotion(self.men, pawn, side, result) & self.boards.on_rank(pawn, 7)
            sources |= self.boards.before_steps(pawn, crowned, [(forward(self.men[pawn]), 0)])
        return sources & self.legal[side]

    def _after_promotion(self, men: str, pawn: int, side: int, result: int) -> Positions:
        pieces = "QRBN" if side == WHITE else "qrbn"
        return union([self.solver.after_move(men[:pawn] + piece + men[pawn + 1 :], side, result) for piece in pieces])


def _number(digits: list[Positions]) -> Cube:
    """Joins binary digits, the lowest first."""
    number = unpack(digits[-1])
    for digit in digits[-2::-1]:
        number += number
        number += unpack(digit)
    return number

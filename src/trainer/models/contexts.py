"""The contexts of a deep network's men, in plain PyTorch. gpu/contexts.py does the same, fast."""

from functools import cache
from itertools import product

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..shape import BISHOP, CONTEXT_STATES, CONTEXTS, FEATURES, FIRST_MAN, KING, KNIGHT, PAWN, QUEEN, ROOK
from .men import SIDE_SLOTS

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(up, right) for up, right in product((-2, -1, 1, 2), repeat=2) if abs(up) != abs(right)]
STEPS = {KNIGHT: JUMPS, BISHOP: DIAGONAL, ROOK: STRAIGHT, QUEEN: STRAIGHT + DIAGONAL, KING: STRAIGHT + DIAGONAL}


@cache
def _geometry() -> tuple[Tensor, Tensor]:
    """For [man][square], whether it attacks the square on an empty board, and the bits of the squares on the way."""
    reach, between = np.zeros((FIRST_MAN + FEATURES, 64), bool), np.zeros((FIRST_MAN + FEATURES, 64), np.uint64)
    for man in range(FIRST_MAN, len(reach)):
        piece, forward = man >> 6 & ~1, -1 if man & 64 else 1
        for up, right in STEPS.get(piece, [(forward, -1), (forward, 1)]):
            rank, file, passed = man // 8 % 8 + up, man % 8 + right, 0
            while 0 <= rank < 8 and 0 <= file < 8 and (passed == 0 or BISHOP <= piece <= QUEEN):
                reach[man, 8 * rank + file], between[man, 8 * rank + file] = True, passed
                rank, file, passed = rank + up, file + right, passed | 1 << 8 * rank + file
    return torch.from_numpy(reach), torch.from_numpy(between.view(np.int64))


def context_states(men: Tensor) -> Tensor:
    """[position][slot][context]. Below, a set of squares is [position][colour][slot, or 1 for a side's][square]."""
    reach, between = _geometry()
    men = men.long().view(-1, 2, SIDE_SLOTS, 1)
    piece, square, squares = men >> 6 & ~1, men & 63, torch.arange(64)
    place = (square == squares) & (men != 0)
    occupied = ((men != 0).long() << square).sum((1, 2), keepdim=True)
    attacks = reach[men[..., 0]] & (between[men[..., 0]] & occupied == 0)

    def ours(sets: Tensor, lowest: int, highest: int) -> Tensor:
        return (sets & (lowest <= piece) & (piece <= highest)).any(2, keepdim=True)

    def theirs(sets: Tensor, lowest: int, highest: int) -> Tensor:
        return ours(sets, lowest, highest).flip(1)

    def meets(first: Tensor, *seconds: Tensor) -> Tensor:
        """One bit for each of `seconds`."""
        return torch.stack([(first & second).any(3).long() << bit for bit, second in enumerate(seconds)]).sum(0)

    threats = [theirs(attacks, PAWN, highest) for highest in (PAWN, BISHOP, ROOK, KING)]
    guarded, guarded_by_pawns = ours(attacks, PAWN, KING), ours(attacks, PAWN, PAWN)
    danger = sum(meets(place, threat) for threat in threats)
    safety = 3 * danger + meets(place, guarded) + meets(place, guarded_by_pawns)

    unsafe = threats[0] | threats[1] & (piece >= ROOK) | threats[2] & (piece >= QUEEN) | threats[3] & (piece == KING)
    mobility = (attacks & ~ours(place, PAWN, KING) & ~unsafe).sum(3).clamp(max=CONTEXT_STATES - 1)

    enemies = [theirs(place, PAWN, PAWN), theirs(place, KNIGHT, BISHOP), theirs(place, ROOK, KING)]
    targets = meets(attacks, *enemies, theirs(place, PAWN, KING) & ~threats[3])

    advance = (squares - square) * torch.where(men & 64 == 0, 1, -1)
    file = advance % 8 == 0
    pawns_ahead = meets(file & (advance > 0), ours(place, PAWN, PAWN), enemies[0], threats[0])
    pawns_on_file = pawns_ahead + 8 * meets(file, guarded_by_pawns)

    aims = meets(reach[men[..., 0]], theirs(place, KING, KING))
    is_blocked = meets(advance == 8, place.any(2, keepdim=True).any(1, keepdim=True))
    pressure = (attacks & theirs(attacks, KING, KING)).sum(3).clamp(max=3) + 4 * aims + 8 * is_blocked
    return torch.stack([safety, mobility, targets, pawns_on_file, pressure], 3).flatten(1, 2)


def sum_contexts(view: Tensor, weights: Tensor) -> Tensor:
    """The sum of the rows of the men, as the side to move sees them."""
    rows = (context_states(view) + CONTEXT_STATES * torch.arange(CONTEXTS)) * FEATURES + view[..., None] - FIRST_MAN
    present = (view != 0)[..., None].expand_as(rows).flatten(1)
    return functional.embedding_bag(
        rows.flatten(1) * present, weights.flatten(0, -2), mode="sum", per_sample_weights=present.to(weights.dtype)
    )

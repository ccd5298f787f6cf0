"""contexts.py on bitboards. A set of squares is [position][slot of one side], or [position][1] for the whole side."""
# mypy: disable-error-code="import-untyped, import-not-found, untyped-decorator"

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

from ... import shape

BLOCK = 8  # positions to a program
FILE_A = tl.constexpr(0x0101010101010101)
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = map(tl.constexpr, range(1, 7))
CONTEXTS, STATES = tl.constexpr(shape.CONTEXTS), tl.constexpr(shape.CONTEXT_STATES)
FEATURES, FIRST_MAN = tl.constexpr(shape.FEATURES), tl.constexpr(shape.FIRST_MAN)


@triton.jit
def _stepped(squares: tl.tensor, up: tl.constexpr, right: tl.constexpr) -> tl.tensor:
    landings = tl.full((1, 1), FILE_A, tl.uint64) * ((0xFF << right + 2 >> 2) & 0xFF)
    return (squares << 8 * up + right if 8 * up + right > 0 else squares >> -8 * up - right) & landings


@triton.jit
def _attacks(men: tl.tensor, place: tl.tensor, empty: tl.tensor) -> tl.tensor:
    kind, found = men >> 7, tl.zeros_like(place)
    for up in tl.static_range(-2, 3):
        for right in tl.static_range(-2, 3):
            if up * up + right * right == 5:
                found |= tl.where(kind == KNIGHT, _stepped(place, up, right), 0)
            elif up * up + right * right == 1 or up * up + right * right == 2:
                slides = (kind == QUEEN) | (kind == (ROOK if up * right == 0 else BISHOP))
                steps = (kind == KING) | (kind == PAWN) & (up * right != 0) & ((men >> 6 & 1) == (1 - up) // 2)
                ray = tl.where(slides | steps, _stepped(place, up, right), 0)
                passable = tl.where(slides, empty, 0)
                for _ in range(6):
                    ray |= _stepped(ray & passable, up, right)
                found |= ray
    return found


@triton.jit
def _either(first: tl.tensor, second: tl.tensor) -> tl.tensor:
    return first | second


@triton.jit
def _union(sets: tl.tensor, men: tl.tensor, lowest: tl.constexpr, highest: tl.constexpr) -> tl.tensor:
    return tl.reduce(tl.where((men >> 7 >= lowest) & (men >> 7 <= highest), sets, 0), 1, _either)[:, None]


@triton.jit
def _meets(first: tl.tensor, second: tl.tensor) -> tl.tensor:
    return ((first & second) != 0).to(tl.int32)


@triton.jit
def _size(squares: tl.tensor) -> tl.tensor:
    bytes_ = tl.full((1, 1), FILE_A, tl.uint64)
    squares -= squares >> 1 & bytes_ * 0x55
    squares = (squares & bytes_ * 0x33) + (squares >> 2 & bytes_ * 0x33)
    return ((squares + (squares >> 4) & bytes_ * 0x0F) * bytes_ >> 56).to(tl.int32)


@triton.jit
def _packed_states(
    men: tl.tensor,
    place: tl.tensor,
    attacks: tl.tensor,
    enemies: tl.tensor,
    their_place: tl.tensor,
    their_attacks: tl.tensor,
) -> tl.tensor:
    """Four bits for each context, for the men of one side."""
    kind, is_white, everywhere = men >> 7, men & 64 == 0, tl.full((1, 1), FILE_A, tl.uint64) * 0xFF
    by_pawns, by_minors = _union(their_attacks, enemies, PAWN, PAWN), _union(their_attacks, enemies, PAWN, BISHOP)
    by_rooks, by_any = _union(their_attacks, enemies, PAWN, ROOK), _union(their_attacks, enemies, PAWN, KING)
    guarded, guarded_by_pawns = _union(attacks, men, PAWN, KING), _union(attacks, men, PAWN, PAWN)
    friends, foes = _union(place, men, PAWN, KING), _union(their_place, enemies, PAWN, KING)
    their_pawns = _union(their_place, enemies, PAWN, PAWN)

    danger = _meets(place, by_pawns) + _meets(place, by_minors) + _meets(place, by_rooks) + _meets(place, by_any)
    safety = 3 * danger + _meets(place, guarded) + _meets(place, guarded_by_pawns)

    unsafe = tl.where(kind < ROOK, by_pawns, tl.where(kind == ROOK, by_minors, tl.where(kind < KING, by_rooks, by_any)))
    mobility = tl.minimum(_size(attacks & (everywhere ^ (friends | unsafe))), STATES - 1)

    targets = _meets(attacks, their_pawns) + 2 * _meets(attacks, _union(their_place, enemies, KNIGHT, BISHOP))
    targets += 4 * _meets(attacks, _union(their_place, enemies, ROOK, KING)) + 8 * _meets(attacks, foes ^ foes & by_any)

    file = tl.full((1, 1), FILE_A, tl.uint64) << (men & 7).to(tl.uint64)
    ahead = file & tl.where(is_white, everywhere ^ (place | place - 1), place - 1)
    pawns_on_file = _meets(ahead, _union(place, men, PAWN, PAWN)) + 2 * _meets(ahead, their_pawns)
    pawns_on_file += 4 * _meets(ahead, by_pawns) + 8 * _meets(file, guarded_by_pawns)

    pressure = tl.minimum(_size(attacks & _union(their_attacks, enemies, KING, KING)), 3)
    pressure += 4 * _meets(_attacks(men, place, everywhere), _union(their_place, enemies, KING, KING))
    pressure += 8 * _meets(tl.where(is_white, place << 8, place >> 8), friends | foes)
    return safety | mobility << 4 | targets << 8 | pawns_on_file << 12 | pressure << 16


@triton.jit
def _find_states(view: tl.tensor, states: tl.tensor, count: tl.tensor, block: tl.constexpr) -> None:
    """Each state has its man above it."""
    positions = tl.program_id(0) * block + tl.arange(0, block)[:, None]
    slots, is_real = positions * 32 + tl.arange(0, 16)[None, :], positions < count
    white, black = tl.load(view + slots, is_real, 0).to(tl.int32), tl.load(view + slots + 16, is_real, 0).to(tl.int32)
    white_place = (white != 0).to(tl.uint64) << (white & 63).to(tl.uint64)
    black_place = (black != 0).to(tl.uint64) << (black & 63).to(tl.uint64)
    empty = tl.full((1, 1), FILE_A, tl.uint64) * 0xFF ^ tl.reduce(white_place | black_place, 1, _either)[:, None]
    white_attacks, black_attacks = _attacks(white, white_place, empty), _attacks(black, black_place, empty)
    of_white = _packed_states(white, white_place, white_attacks, black, black_place, black_attacks)
    of_black = _packed_states(black, black_place, black_attacks, white, white_place, white_attacks)
    tl.store(states + slots, of_white | white << 4 * CONTEXTS, is_real)
    tl.store(states + slots + 16, of_black | black << 4 * CONTEXTS, is_real)


@triton.jit
def _visit_rows(
    states: tl.tensor,
    rows: tl.tensor,
    sums: tl.tensor,
    count: tl.tensor,
    is_backward: tl.constexpr,
    hidden: tl.constexpr,
    block: tl.constexpr,
) -> None:
    """Adds each position's rows to its sums, or backward its sums to its rows."""
    positions, columns = tl.program_id(0) * block + tl.arange(0, block)[:, None], tl.arange(0, hidden)[None, :]
    is_real = positions < count
    total = tl.zeros((block, hidden), tl.float32)
    if is_backward:
        total = tl.load(sums + positions * hidden + columns, is_real)
    for slot in range(32):
        state = tl.load(states + positions * 32 + slot, is_real, 0)
        man = state >> 4 * CONTEXTS
        for context in tl.static_range(CONTEXTS):
            row = (context * STATES + (state >> 4 * context & 15)) * FEATURES + man - FIRST_MAN
            if is_backward:
                tl.atomic_add(rows + row * hidden + columns, total, man != 0, sem="relaxed")
            else:
                total += tl.load(rows + row * hidden + columns, man != 0, 0)
    if not is_backward:
        tl.store(sums + positions * hidden + columns, total, is_real)


class _Summed(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, view: Tensor, weights: Tensor) -> Tensor:
        count, hidden = len(view), weights.shape[-1]
        states, sums = view.new_empty(view.shape, dtype=torch.int32), weights.new_empty((count, hidden))
        _find_states[(triton.cdiv(count, BLOCK),)](view.contiguous(), states, count, BLOCK)
        _visit_rows[(triton.cdiv(count, 4 * BLOCK),)](states, weights, sums, count, False, hidden, 4 * BLOCK)
        context.save_for_backward(states, weights)
        return sums

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        states, weights = context.saved_tensors
        count, hidden = gradients[0].shape
        of_sums, of_rows = gradients[0].contiguous(), torch.zeros_like(weights)
        _visit_rows[(triton.cdiv(count, 4 * BLOCK),)](states, of_rows, of_sums, count, True, hidden, 4 * BLOCK)
        return None, of_rows


def sum_contexts(view: Tensor, weights: Tensor) -> Tensor:
    return _Summed.apply(view, weights)  # type: ignore[no-untyped-call, no-any-return, unused-ignore]

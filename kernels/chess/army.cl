// A side's men and their attacks, gathered by grade in local memory.
#pragma once

#include "chess/board.cl"

enum { PAWN_GRADE, MINOR_GRADE, ROOK_GRADE, QUEEN_GRADE };

// Kings go with the queens.
INLINE uint grade_of(uint man)
{
    return 0x3321100 >> 4 * type_of(man) & 3;
}

// All lanes enter.
INLINE void clear_armies(local Army* armies, uint count)
{
    const uint words = count * sizeof(Army) / sizeof(uint);
    FOR_EACH_VALUE (i, (words + LANES - 1) / LANES)
        ((local AnyWord*)armies)[(i * LANES + lane_id()) % words] = 0;
    lanes_sync();
}

INLINE void add_squares_to(local Bitboard* set, Bitboard squares)
{
#if LANES == 1
    *set |= squares;
#else
    atomic_or((local uint*)set, (uint)squares);
    atomic_or((local uint*)set + 1, (uint)(squares >> 32));
#endif
}

INLINE void enlist(local Army* army, uint man, Bitboard attacks)
{
    add_squares_to(army->attacks + grade_of(man), attacks);
    add_squares_to(army->men + grade_of(man), man_bit(man));
}

// What each man attacks, and both sides' men and attacks by grade. The network and the moves start from these.
#pragma once

#include "chess/attacks.cl"
#include "chess/board.cl"

enum { PAWN_GRADE, MINOR_GRADE, ROOK_GRADE, QUEEN_GRADE };

// Those of this lane's men. They go with the scratch's muster, and so hold only until another position is mustered.
typedef struct {
    bool are_known;
    Bitboard of[MY_SLOTS];
} Attacks;

// Kings go with the queens.
INLINE uint grade_of(uint man)
{
    return byte_at(0x0003030201010000UL, type_of(man));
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

INLINE void note_man(const Board* board, uint i)
{
    const uint man = board->men[i];
    if (man != 0)
        board->scratch->muster.types[square_of(man)] = type_of(man) << (is_ours(board, i) ? 3 : 0);
}

INLINE uint our_type_on(const Board* board, uint square)
{
    return board->scratch->muster.types[square] >> 3;
}

INLINE uint their_type_on(const Board* board, uint square)
{
    return board->scratch->muster.types[square] & 7;
}

INLINE local const Army* enemy_of(const Board* board)
{
    return board->scratch->muster.armies + (board->position.side ^ 1);
}

// Fills `attacks`, the scratch's muster and the position's danger, unless that has been done. For the moves, the
// opponent must see through our king, which matters only in check. All lanes enter.
INLINE void muster(Board* board, Attacks* attacks, bool sees_through_king)
{
    if (attacks->are_known)
        return;
    attacks->are_known = true;
    Position* position = &board->position;
    local Muster* gathered = &board->scratch->muster;
    const uint words = sizeof(Muster) / sizeof(ulong);
    lanes_sync();
    FOR_EACH_VALUE (i, (words + LANES - 1) / LANES)
        if (i * LANES + lane_id() < words)
            gathered->words[i * LANES + lane_id()] = 0;
    lanes_sync();
    Bitboard danger = 0;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        attacks->of[i] = 0;
        if (LANES == 1 && man == 0)
            continue;
        const Bitboard unseen = (Bitboard)(sees_through_king & !is_ours(board, i)) << our_king(position);
        attacks->of[i] = attacks_of(board->geometry, man, position->occupied & ~unseen);
        danger |= is_ours(board, i) ? 0 : attacks->of[i];
        local Army* army = gathered->armies + colour_of_slot(i);
        add_squares_to(army->attacks + grade_of(man), attacks->of[i]);
        add_squares_to(army->men + grade_of(man), traits_of(board->geometry, man).place);
        note_man(board, i);
    }
    lanes_sync();
    position->danger = lanes_or64(board->lanes, danger);
}

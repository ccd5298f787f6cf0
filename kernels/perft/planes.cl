// A position that one lane holds by itself, and playing a move on it. We are the side to move, and play up the board.
#pragma once

#include "chess/make_move.cl"
#include "chess/set_attacks.cl"
#include "zugwarp/shared/perft_records.h"

#define FOR_EACH_PLANE(i, count) _Pragma("unroll") for (uint i = 0; i < (count); ++i)

typedef struct {
    Bitboard of[PLANES];
} Planes;

// In place of a promotion, a move here always has the type that lands. This bit marks castling and en passant.
enum { MOVES_TWO_MEN = 1 << 15 };

INLINE Bitboard all_men(const Planes* planes)
{
    return planes->of[0] | planes->of[1] | planes->of[2];
}

INLINE Bitboard our_men(const Planes* planes)
{
    return planes->of[OURS_PLANE];
}

// Of both sides.
INLINE Bitboard men_of_type(const Planes* planes, uint type)
{
    Bitboard men = ALL_SQUARES;
    FOR_EACH_PLANE (i, TYPE_PLANES)
        men &= type >> i & 1 ? planes->of[i] : ~planes->of[i];
    return men;
}

INLINE Bitboard ours_of_type(const Planes* planes, uint type)
{
    return men_of_type(planes, type) & our_men(planes);
}

INLINE Bitboard theirs_of_type(const Planes* planes, uint type)
{
    return men_of_type(planes, type) & ~our_men(planes);
}

// Of both sides.
INLINE Bitboard sliders_along(const Planes* planes, uint axis)
{
    return men_of_type(planes, axis < RISING_AXIS ? ROOK : BISHOP) | men_of_type(planes, QUEEN);
}

INLINE Bitboard en_passant_target(const Planes* planes)
{
    return planes->of[RIGHTS_PLANE] & RANK(6);
}

// The position as the opponent sees it, with no capture en passant.
INLINE Planes turned(Planes planes)
{
    planes.of[OURS_PLANE] ^= all_men(&planes);
    planes.of[RIGHTS_PLANE] &= BACK_RANKS;
    FOR_EACH_PLANE (i, PLANES)
        planes.of[i] = as_ulong(as_uchar8(planes.of[i]).s76543210);
    return planes;
}

INLINE void put_man(Planes* planes, uint type, Bitboard square)
{
    FOR_EACH_PLANE (i, TYPE_PLANES)
        planes->of[i] |= type >> i & 1 ? square : 0;
}

INLINE void clear_squares(Planes* planes, Bitboard squares)
{
    FOR_EACH_PLANE (i, PLANES)
        planes->of[i] &= ~squares;
}

// The position after a move, from the one before it already `turned`, which all its moves can share.
INLINE Planes after_move(Planes planes, uint move)
{
    const uint from = move_from(move) ^ 56;
    const uint to = move_to(move) ^ 56;
    const uint type = move_promotion(move);
    Bitboard landing = bit(to);
    clear_squares(&planes, bit(from) | landing);
    if (move & MOVES_TWO_MEN) {
        if (type == KING) {
            put_man(&planes, ROOK, bit(castled_rook(from, to)));
            landing = bit(castled_king(from, to));
        } else {
            clear_squares(&planes, landing << 8);
        }
    }
    put_man(&planes, type, landing);
    planes.of[RIGHTS_PLANE] &= type == KING ? ~RANK(8) : ALL_SQUARES;
    planes.of[RIGHTS_PLANE] |= type == PAWN ? bit(from) >> 8 & landing << 8 & RANK(6) : 0;
    return planes;
}

// Which of our moves cannot change the number of the opponent's replies.
//
// Such an idle move leaves as many replies as a pass would, so one count serves for them all. It stays out of the way
// of their sliders and pawns, and changes no pin and no attack on a square that their king stands on or could go to.
// Their knights do not matter, as they go to an empty square and take a man alike.
#pragma once

#include "perft/rules.cl"

// A move is idle if it neither starts nor ends on a square of `felt_by` its man's type. Castling, promotions and
// captures en passant never are.
typedef struct {
    Bitboard any_man;
    Bitboard pawn, knight, diagonal, straight, king;
} Influence;

// Makes no move idle.
INLINE Influence full_influence(void)
{
    const Influence influence = {ALL_SQUARES, 0, 0, 0, 0, 0};
    return influence;
}

INLINE Bitboard felt_by(const Influence* influence, uint type)
{
    return influence->any_man | (type == PAWN ? influence->pawn : 0) | (type == KNIGHT ? influence->knight : 0) |
           (type == BISHOP || type == QUEEN ? influence->diagonal : 0) |
           (type == ROOK || type == QUEEN ? influence->straight : 0) | (type == KING ? influence->king : 0);
}

// The squares on which a man of ours blocks a pawn of theirs, or can be taken by one.
INLINE Bitboard their_pawn_squares(const Planes* planes)
{
    const Bitboard pushes = theirs_of_type(planes, PAWN) >> 8;
    return pushes | (pushes & RANK(6) & ~all_men(planes)) >> 8 | their_pawn_attacks(planes);
}

INLINE Influence find_influence(global const Geometry* geometry, const Planes* planes, const Limits* limits)
{
    const Bitboard occupied = all_men(planes);
    const Bitboard theirs = occupied ^ our_men(planes);
    const Bitboard king = theirs_of_type(planes, KING);
    const uint square = last_square(king);
    const bool may_castle = planes->of[RIGHTS_PLANE] & RANK(8) && king & limits->they_see[RANK_AXIS];
    const Bitboard castling_path = may_castle ? RANK(8) & landings(1) & landings(-1) : 0;
    const Bitboard zone = king | (widened(king) & ~theirs) | castling_path;

    Influence influence = {
        theirs | zone | their_pawn_squares(planes), beside(zone, 1) >> 8, knight_attacks(zone), 0, 0, widened(zone)};
    FOR_EACH_AXIS (axis) {
        const Bitboard sliders = sliders_along(planes, axis) & our_men(planes);
        const Bitboard line = line_through(geometry, square, axis);
        const Bitboard shields = spread(line, occupied, square) & theirs;
        const Bitboard pin_line = spread(line, occupied ^ shields, square);
        const Bitboard zone_sees = slide_both_ways(zone, ~occupied & ~zone, axis);
        influence.any_man |= limits->they_see[axis] | (zone_sees & slide_both_ways(sliders, ~occupied, axis)) |
                             (line & sliders ? pin_line : 0);
        if (axis < RISING_AXIS)
            influence.straight |= zone_sees | pin_line;
        else
            influence.diagonal |= zone_sees | pin_line;
    }
    return influence;
}

// The draw that no number of men changes: a king in the corner, against rook's pawns and bishops of the wrong colour.
#pragma once

#include "chess/board.cl"

// Two kings, a bishop and six pawns. Larger positions are not worth the test.
enum { FORTRESS_MEN = 9 };

// Whether `attacker` can never drive the other `king` from the corner where its pawns would queen. All lanes enter.
RARE bool faces_fortress(Lanes lanes, MyMen men, uint attacker, uint king)
{
    if (!contains(attacker == WHITE ? 0xC3C3UL << 48 : 0xC3C3UL, king))
        return false;
    const uint corner = (king % 8 < 4 ? 0 : 7) + (attacker == WHITE ? 56 : 0);
    bool breaks = false;
    FOR_MY_SLOTS (i) {
        const uint type = type_of(MY_MAN(men, i));
        const uint square = square_of(MY_MAN(men, i));
        const bool is_harmless =
            type == PAWN ? square % 8 == corner % 8
                         : (type == BISHOP) & (contains(LIGHT_SQUARES, square) != contains(LIGHT_SQUARES, corner));
        // A defender on the next file may have to let a pawn cross to it.
        const bool is_in_the_way = (square ^ corner) % 8 == 1;
        breaks |=
            (type != NO_TYPE) & (type != KING) & (colour_of(MY_MAN(men, i)) == attacker ? !is_harmless : is_in_the_way);
    }
    return !lanes_any(lanes, breaks);
}

// A lead against a fortress is none. All lanes enter.
INLINE int unless_fortress(const Board* board, int eval)
{
    const Position* position = &board->position;
    if (size_of(position->occupied) > FORTRESS_MEN)
        return eval;
    const uint king = eval < 0 ? our_king(position) : their_king(position);
    return lanes_any(board->lanes, faces_fortress(board->lanes, MY_MEN(board), position->side ^ (eval < 0), king))
               ? 0
               : eval;
}

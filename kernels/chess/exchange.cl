// What a move wins or loses if both sides go on capturing on its square, cheapest man first.
#pragma once

#include "chess/make_move.cl"

// Pawn 100, knight and bishop 325, rook 500, queen 950, and a king more than any exchange can win.
INLINE int worth(uint type)
{
    return 25 * (int)byte_at(0x00FF26140D0D0400UL, type);
}

// Squares from which only a king could take the man that moved: those of pinned men, or after a discovered check all.
// `occupied` is from after the move. 13 +- 6 Elo.
INLINE Bitboard tied_squares(const Board* board, uint mover, Bitboard occupied)
{
    const uint king = their_king(&board->position);
    Bitboard tied = 0;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Bitboard blockers = between(board->geometry, king, square_of(man)) & occupied;
        const int others = (int)size_of(blockers) - 1;
        const bool aims = is_ours(board, i) & (man != mover) & contains(board->geometry->reach[man], king);
        tied |= (aims & (others <= 0)) ? blockers | upsample(others, (uint)others) : 0;
    }
    return lanes_or64(board->lanes, tied);
}

// Whether the move gains at least `threshold`. Promotions, our own pins and lines opened by a pawn taken en passant are
// ignored. The opponent's pins are taken to last.
INLINE bool exchange_gains(const Board* board, Change change, int threshold)
{
    // `lead` is what the side that captured last has to spare, and `at_stake` what it left on the square.
    const uint square = square_of(change.moved);
    int lead = worth(captured_type(change)) - threshold;
    int at_stake = worth(type_of(change.mover));
    if (((uint)lead >= (uint)at_stake) | !contains(board->position.danger, square))
        return lead >= 0;

    // A man that may yet capture is negated, so that the cheapest is the greatest.
    Bitboard occupied = board->position.occupied ^ bit(square_of(change.mover));
    const Bitboard tied = tied_squares(board, change.mover, occupied | bit(square));
    uint ready[MY_SLOTS];
    Bitboard paths[MY_SLOTS];
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const bool is_tied = !is_ours(board, i) & (type_of(man) != KING) & contains(tied, square_of(man));
        ready[i] = (contains(board->geometry->reach[man], square) & !is_tied & (man != change.mover)) ? -man : 0;
        paths[i] = between(board->geometry, square, square_of(man));
    }
    uint leader = board->position.side;
    do {
        uint cheapest = 0;
        FOR_MY_SLOTS (i)
            cheapest = max(cheapest, ((colour_of_slot(i) != leader) & !(paths[i] & occupied)) ? ready[i] : 0);
        cheapest = lanes_max(board->lanes, cheapest);
        if (cheapest == 0)
            break;
        FOR_MY_SLOTS (i)
            ready[i] = ready[i] == cheapest ? 0 : ready[i];
        leader ^= 1;
        lead = at_stake - lead - 1;
        at_stake = worth(type_of(-cheapest));
        occupied ^= bit(square_of(-cheapest));
    } while (lead < at_stake);
    return leader == board->position.side;
}

// What a move wins or loses if both sides go on capturing on its square, cheapest man first.
#pragma once

#include "chess/make_move.cl"

// Pawn 100, knight and bishop 325, rook 500, queen 950, and a king more than any exchange can win.
INLINE int worth(uint type)
{
    return 25 * (int)(0x00FF26140D0D0400UL >> 8 * type & 0xFF);
}

// The cheapest man of `colour` still on `occupied` whose path is free, or 0.
INLINE uint cheapest_attacker(const Board* board, const Bitboard* paths, Bitboard occupied, uint colour)
{
    uint inverted = 0;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const bool attacks = (colour_of(man) == colour) & contains(occupied, square_of(man)) & !(paths[i] & occupied);
        inverted = max(inverted, attacks ? 0 - man : 0);
    }
    return 0 - lanes_max(board->lanes, inverted);
}

// Whether the move gains at least `threshold`. Pins and promotions are ignored. `danger` is what the opponent attacks.
INLINE bool exchange_gains(const Board* board, Change change, Bitboard danger, int threshold)
{
    // `lead` is what the side that captured last has to spare, and `at_stake` what it left on the square.
    const uint square = square_of(change.moved);
    int lead = worth(captured_type(change)) - threshold;
    int at_stake = worth(type_of(change.mover));
    if (lead < 0 || lead >= at_stake || !contains(danger, square))
        return lead >= 0;

    Bitboard paths[MY_SLOTS];
    FOR_MY_SLOTS (i)
        paths[i] = path_to(board->geometry, board->men[i], square);
    Bitboard occupied = (board->position.occupied & ~man_bit(change.mover) & ~man_bit(change.victim)) | bit(square);
    uint leader = board->position.side;
    do {
        const uint attacker = cheapest_attacker(board, paths, occupied, leader ^ 1);
        if (attacker == 0)
            break;
        leader ^= 1;
        lead = at_stake - lead - 1;
        at_stake = worth(type_of(attacker));
        occupied ^= bit(square_of(attacker));
    } while (lead < at_stake);
    return leader == board->position.side;
}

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

// Squares from which only a king could take the man that moved: those of pinned men, or after a discovered check all.
// `occupied` is from after the move. 13 +- 6 Elo.
INLINE Bitboard tied_squares(const Board* board, uint mover, Bitboard occupied)
{
    const uint king = their_king(&board->position);
    Bitboard tied = 0;
    FOR_MY_SLOTS (i) {
        const Bitboard blockers = path_to(board->geometry, board->men[i], king) & occupied;
        const bool ties = is_ours(board, i) & (board->men[i] != mover) & !has_several(blockers);
        tied |= (blockers == 0 ? ALL_SQUARES : blockers) & (ties ? ALL_SQUARES : 0);
    }
    return lanes_or64(board->lanes, tied);
}

// Whether the move gains at least `threshold`. `danger` is what the opponent attacks. Promotions, our own pins and
// lines opened by a pawn taken en passant are ignored. The opponent's pins are taken to last.
INLINE bool exchange_gains(const Board* board, Change change, Bitboard danger, int threshold)
{
    // `lead` is what the side that captured last has to spare, and `at_stake` what it left on the square.
    const uint square = square_of(change.moved);
    int lead = worth(captured_type(change)) - threshold;
    int at_stake = worth(type_of(change.mover));
    if (lead < 0 || lead >= at_stake || !contains(danger, square))
        return lead >= 0;

    Bitboard occupied = (board->position.occupied ^ bit(square_of(change.mover))) | bit(square);
    const Bitboard tied = tied_squares(board, change.mover, occupied);
    Bitboard paths[MY_SLOTS];
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const bool is_tied = !is_ours(board, i) & (type_of(man) != KING) & contains(tied, square_of(man));
        paths[i] = path_to(board->geometry, man, square) | (is_tied ? ALL_SQUARES : 0);
    }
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

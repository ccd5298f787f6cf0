// A small evaluation: material, and where each man stands. Each lane rates its own men.
#pragma once

#include "chess/exchange.cl"

typedef struct {
    uint unused;
} Accumulator, Network;

enum { TEMPO = 12, FULL_PHASE = 64 };

// The man's worth to its side with all pieces on the board (x), and with none (y).
INLINE int2 rate_man(uint man)
{
    const int file = square_of(man) % 8;
    const int rank = square_of(man) / 8 ^ (colour_of(man) == WHITE ? 0 : 7);
    const int inner_file = min(file, 7 - file);
    const int centrality = inner_file + min(rank, 7 - rank);
    const uint type = type_of(man);
    const int2 pawn = (int2)(3 * inner_file * (rank - 1) - 10, 10 + 3 * (rank - 1) * (rank - 1));
    const int2 minor = (int2)(9 * centrality - 25, 7 * centrality - 20);
    const int2 major = (int2)(3 * inner_file + (rank == 6 ? 15 : 0), 20 + 3 * centrality);
    const int2 king = (int2)(-15 * max(inner_file - 1, 0) - 25 * rank, 12 * centrality);
    const int2 placement = type == PAWN ? pawn : type <= BISHOP ? minor : type <= QUEEN ? major : king;
    return type == NO_TYPE ? (int2)(0, 0) : placement + (type == KING ? 0 : worth(type));
}

// The score for the side to move. All lanes enter.
INLINE int evaluate(const Board* board, global const Network* network, global Accumulator* accumulators, int ply,
                    Change change)
{
    int2 sum = 0;
    int phase = 0;
    FOR_MY_SLOTS (i) {
        const uint type = type_of(board->men[i]);
        sum += is_ours(board, i) ? rate_man(board->men[i]) : -rate_man(board->men[i]);
        phase += type > PAWN && type < KING ? worth(type) : 0;
    }
    phase = min((int)lanes_sum(board->lanes, phase) / 100, (int)FULL_PHASE);
    return TEMPO + (int)lanes_sum(board->lanes, sum.x * phase + sum.y * (FULL_PHASE - phase)) / FULL_PHASE;
}

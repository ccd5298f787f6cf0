// The evaluation: a network of (768 -> NETWORK_WIDTH) x 2 -> 1, whose first layer follows the moves.
//
// Each side has its own view of the board, with itself at the bottom and its king on the left half. The first layer's
// sums are cut across the lanes, and a lane reads back only what it wrote. docs/formats.md gives the arithmetic.
#pragma once

#include "chess/make_move.cl"
#include "platform/pairs.cl"

enum { CHUNKS = NETWORK_WIDTH * 2 / sizeof(Pairs) };

// As src/device/packed_network.cpp lays it out.
typedef struct {
    Pairs rows[MAN_CODES][CHUNKS]; // For each man as a side views it. Those of empty slots are zero.
    Pairs biases[CHUNKS];
    PairWeights output_weights[OUTPUT_BUCKETS][2][CHUNKS];
    int output_biases[SLOTS]; // Only the buckets' are used. The rest keeps the next network aligned.
} Network;

typedef struct {
    Pairs sums[2][CHUNKS]; // White's view, then Black's.
} Accumulator;

// The exclusive or with this turns a man into the one that `colour` sees.
INLINE uint view_of(uint colour, uint king)
{
    return (colour == WHITE ? 0 : make_man(0, BLACK, 56)) | (king & 4 ? 7 : 0);
}

// Sums one side's view from nothing.
INLINE void refresh(const Board* board, global const Network* network, global Accumulator* accumulator, uint colour)
{
    const uint view = view_of(colour, king_square(board, colour));
    FOR_MY_SHARE (chunk, CHUNKS) {
        Pairs sums = network->biases[chunk];
#pragma unroll 4
        for (uint slot = 0; slot < SLOTS; ++slot)
            sums += network->rows[lanes_slot(board->lanes, board->men, slot) ^ view][chunk];
        accumulator->sums[colour][chunk] = sums;
    }
}

INLINE Pairs changed_sums(global const Network* network, Pairs sums, Change change, uint view, uint chunk)
{
    return sums + network->rows[change.moved ^ view][chunk] - network->rows[change.mover ^ view][chunk] +
           network->rows[change.rook ^ view][chunk] - network->rows[change.victim ^ view][chunk];
}

// The score for the side to move, after `change` led here from the position of `accumulators[ply - 1]`.
// Leaves this position's sums in `accumulators[ply]`. All lanes enter.
INLINE int evaluate(const Board* board, global const Network* network, global Accumulator* accumulators, int ply,
                    Change change)
{
    const uint us = board->position.side;
    const uint them = us ^ 1;
    global Accumulator* now = accumulators + ply;
    global const Pairs* our_source = accumulators[max(ply - 1, 0)].sums[us];
    global const Pairs* their_source = accumulators[max(ply - 1, 0)].sums[them];
    Change their_change = change;

    // The root has no parent, and a king that crosses the middle mirrors its side's whole view.
    if (ply == 0 || (type_of(change.moved) == KING && ((change.mover ^ change.moved) & 4) != 0)) {
#pragma unroll 1
        for (uint views = 0; views < (ply == 0 ? 2U : 1U); ++views)
            refresh(board, network, now, them ^ views);
        their_source = now->sums[them];
        their_change = no_change();
    }

    const uint our_view = view_of(us, board->position.king);
    const uint their_view = view_of(them, king_square(board, them));
    const uint bucket = ((uint)popcount(board->position.occupied) - 1) * OUTPUT_BUCKETS / SLOTS;
    PairSums output = 0;
    for (uint round = 0; round < CHUNKS / LANES; ++round) {
        const uint chunk = round * LANES + lane_id();
        const Pairs ours = changed_sums(network, our_source[chunk], change, our_view, chunk);
        const Pairs theirs = changed_sums(network, their_source[chunk], their_change, their_view, chunk);
        output = add_weighted_squares(output, ours, &network->output_weights[bucket][0][chunk]);
        output = add_weighted_squares(output, theirs, &network->output_weights[bucket][1][chunk]);
        now->sums[us][chunk] = ours;
        now->sums[them][chunk] = theirs;
    }
    const int sum = (int)(lanes_sum(board->lanes, total_of(output)) + (uint)network->output_biases[bucket]);
    return clamp(sum / OUTPUT_DIVISOR, -SCORE_MAX_EVAL, (int)SCORE_MAX_EVAL);
}

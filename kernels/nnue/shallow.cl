// What follows the first layer in a shallow network: one weight for the square of each sum.
#pragma once

#include "nnue/accumulator.cl"

// A lane's share of the next layer's sums.
typedef struct {
    Word sum;
} Partial;

INLINE Partial start_network(Board* board, Attacks* attacks, global const Network* network)
{
    const Partial nothing = {0};
    return nothing;
}

INLINE void weigh_chunks(Partial* partial, global const Head* head, uint half_index, uint first, Chunk* sums)
{
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        const Quad weights = head->weights[half_index][first + i * LANES + lane_id()];
        FOR_EACH_VALUE (j, 4)
            partial->sum = add_squares(partial->sum, even_sums(sums + i, j), sums[i].odd.words[j], weights.words[j]);
    }
}

// All lanes enter.
INLINE int finish_network(const Board* board, global const Head* head, const Partial* partial)
{
    return (int)(lanes_sum(board->lanes, total_of(partial->sum)) + (uint)head->bias) / SHALLOW_DIVISOR;
}

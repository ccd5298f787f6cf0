// What follows the first layer in a shallow network: one weight for the square of each sum.
#pragma once

#include "nnue/accumulator.cl"

// A lane's share of the next layer's sums.
typedef struct {
    Word sum;
} Partial;

INLINE Partial start_network(const Board* board, global const Network* network)
{
    const Partial nothing = {0};
    return nothing;
}

INLINE void weigh_chunk(Partial* partial, global const Head* head, uint half_index, uint chunk, const Chunk* sums)
{
    const Quad weights = head->weights[half_index][chunk];
    FOR_EACH_VALUE (i, 4)
        partial->sum = add_squares(partial->sum, even_sums(sums, i), sums->odd.words[i], weights.words[i]);
}

// All lanes enter.
INLINE int finish_network(const Board* board, global const Head* head, const Partial* partial)
{
    return (int)(lanes_sum(board->lanes, total_of(partial->sum)) + (uint)head->bias) / SHALLOW_DIVISOR;
}

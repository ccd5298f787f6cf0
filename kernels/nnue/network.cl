// The evaluation. zugwarp/shared/network.h describes the network.
#pragma once

#include "chess/army.cl"
#include "nnue/accumulator.cl"
#if NETWORK_HIDDEN == 0
#include "nnue/shallow.cl"
#else
#include "nnue/deep.cl"
#endif
#ifdef EAGER
#include "nnue/eager.cl"
#endif

INLINE global const Head* head_for(const Board* board, global const Network* network)
{
    global const Head* head = network->heads + bucket_of(MAX_BUCKETS, size_of(board->position.occupied));
    KEEP_POINTER(head);
    return head;
}

// The score for the side to move. `tag` is above 0, and differs between the networks that share `accumulators`.
// All lanes enter.
INLINE int evaluate(Board* board, Attacks* attacks, global const Network* network, uint tag,
                    global Accumulators* accumulators)
{
#ifdef EAGER
    global const Head* head = head_for(board, network);
    const Partial partial = weigh_position(board, attacks, network, head, tag, accumulators);
#else
    const Position* position = &board->position;
    Partial partial = start_network(board, attacks, network);
    global const Head* head = head_for(board, network);
    // No loop is unrolled, since the loop over the nodes must fit the instruction cache.
#pragma unroll 1
    for (uint half_index = 0; half_index < 2; ++half_index) {
        const uint king = square_of(position->kings >> 6 * half_index);
        const View view = open_view(board, network, tag, accumulators, position->side ^ half_index, king);
#pragma unroll 1
        for (uint first = 0; first < CHUNKS; first += CHUNKS_AT_ONCE * LANES) {
            Chunk sums[CHUNKS_AT_ONCE];
            update_chunks(board, &view, first + lane_id(), sums);
            weigh_chunks(&partial, head, half_index, first, sums);
        }
    }
#endif
    return clamp(finish_network(board, head, &partial), -SCORE_MAX_EVAL, (int)SCORE_MAX_EVAL);
}

// The same where nothing else needs the attacks.
INLINE int evaluate_alone(Board* board, global const Network* network, uint tag, global Accumulators* accumulators)
{
    Attacks attacks = {false};
    return evaluate(board, &attacks, network, tag, accumulators);
}

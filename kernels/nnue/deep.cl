// What follows the first layer in a deep network: products of its sums, two hidden layers, and the output.
#pragma once

#include "nnue/accumulator.cl"
#include "nnue/contexts.cl"

// A lane's share of the first hidden layer's sums.
typedef struct {
    Word sums[NETWORK_HIDDEN];
} Partial;

// All lanes enter.
INLINE Partial start_network(Board* board, Attacks* attacks, global const Network* network)
{
    const ContextRow contexts = sum_contexts(board, attacks, network);
    Partial partial;
    FOR_EACH_VALUE (i, NETWORK_HIDDEN)
        partial.sums[i] =
            (Word)scaled_number(contexts.pairs[i / 2], i % 2, (1 << (HIDDEN_BITS - CONTEXT_BITS)) / SIDE_BY_SIDE);
    return partial;
}

INLINE void weigh_chunk(Partial* partial, global const Head* head, uint half_index, uint chunk, const Chunk* sums)
{
    const Word bytes[] = {products_of(sums, 0), products_of(sums, 2)};
    global const Quad* mine = head->weights + narrow(half_index * NETWORK_HIDDEN / 2 * CHUNKS + chunk + lane_id());
    FOR_EACH_VALUE (i, NETWORK_HIDDEN / 2) {
        const Quad weights = read_quad(mine + i * CHUNKS);
        FOR_EACH_VALUE (j, 4)
            partial->sums[2 * i + j / 2] = add_dots(partial->sums[2 * i + j / 2], bytes[j % 2], weights.words[j]);
    }
}

INLINE void weigh_chunks(Partial* partial, global const Head* head, uint half_index, uint first, Chunk* sums)
{
    ROLLED_FOR (uint chunk = first; chunk < first + CHUNKS_AT_ONCE * LANES; chunk += LANES) {
        weigh_chunk(partial, head, half_index, chunk, sums);
        sums[0] = sums[CHUNKS_AT_ONCE - 1];
    }
}

// Each neuron is heard twice: clipped, and squared.
INLINE uint activation(int sum, bool is_squared)
{
    const int rounded = (sum + (1 << (BYTE_BITS - 1))) >> BYTE_BITS;
    const int size = min(abs(rounded), 1U << BYTE_BITS);
    return clamp(is_squared ? (size * size + (1 << (BYTE_BITS - 1))) >> BYTE_BITS : rounded, 0, (int)BYTE_ONE);
}

// Leaves the activations in the scratch, and returns this lane's share of what goes straight to the output.
INLINE uint first_hidden_layer(const Board* board, global const Head* head, const Partial* partial)
{
    uint shares[NETWORK_HIDDEN];
    FOR_EACH_VALUE (i, NETWORK_HIDDEN)
        shares[i] = total_of(partial->sums[i]);
    lanes_sum_apart(board->lanes, shares, NETWORK_HIDDEN);

    uint direct = 0;
    FOR_EACH_VALUE (round, 2 * NETWORK_HIDDEN / LANES) {
        const uint input = narrow(round * LANES + lane_id());
        const int sum = (int)(shares[LANES == 1 ? input % NETWORK_HIDDEN : 0] + head->biases[input]);
        const int fine = clamp(sum >> (HIDDEN_BITS - FINE_BITS), -FINE_LIMIT, (int)FINE_LIMIT);
        ((local uchar*)board->scratch->network.activations)[input] = activation(sum, input >= NETWORK_HIDDEN);
        direct += fine * head->direct_weights[input];
    }
    lanes_sync();
    return direct;
}

// This lane's share of the output, with one neuron to a lane.
INLINE uint second_hidden_layer(const Board* board, global const Head* head)
{
    Word output = 0;
    FOR_EACH_VALUE (round, SECOND_HIDDEN / SIDE_BY_SIDE / LANES) {
        const uint neurons = narrow(round * LANES + lane_id());
        Word sum = head->second_biases[neurons];
        FOR_EACH_VALUE (i, NETWORK_HIDDEN / 8) {
            const Quad weights = read_quad(&head->second_weights[i][neurons]);
            const uint4 four = ((local const uint4*)board->scratch->network.activations)[i];
            const uint inputs[] = {four.x, four.y, four.z, four.w};
            FOR_EACH_VALUE (j, 4)
                sum = add_dots(sum, (Word)inputs[j], weights.words[j]);
        }
        output += (between_zero_and(sum, (1 << SECOND_BITS) - 1) >> (SECOND_BITS - FINE_BITS)) *
                  head->output_weights[neurons];
    }
    return total_of(output);
}

// All lanes enter.
INLINE int finish_network(const Board* board, global const Head* head, const Partial* partial)
{
    const uint direct = first_hidden_layer(board, head, partial);
    return (int)(lanes_sum(board->lanes, direct + second_hidden_layer(board, head)) + (uint)head->bias) >> OUTPUT_BITS;
}

// The evaluation: a network of (768 -> NETWORK_WIDTH) x 2 -> 1, whose first layer follows the moves.
//
// Each side has its own view of the board, with itself at the bottom and its king on the left half. The first layer's
// sums are cut across the lanes, and a lane reads back only what it wrote. docs/formats.md gives the arithmetic.
#pragma once

#include "chess/make_move.cl"
#include "platform/device.cl"
#include "platform/pairs.cl"

enum {
    CHUNKS = NETWORK_WIDTH * 2 / sizeof(Pairs),
    VIEW_LANES = (LANES + 1) / 2, // The lanes that hold a side's men also work on its view.
    MY_VIEWS = 2 * VIEW_LANES / LANES,
};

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

// A lane's part of one side's view: the chunks from `first_chunk` on, VIEW_LANES apart.
typedef struct {
    uint colour;
    uint flip; // The exclusive or with this turns a man into the one that the side sees.
    uint first_chunk;
} View;

INLINE View my_view(const Board* board, uint their_king, uint index)
{
    const uint colour = lane_id() / VIEW_LANES + index;
    const uint king = colour == board->position.side ? board->position.king : their_king;
    const View view = {colour, colour * make_man(0, BLACK, 56) | (king & 4 ? 7 : 0), lane_id() % VIEW_LANES};
    return view;
}

INLINE global const Pairs* row_of(global const Network* network, View view, uint man)
{
    global const Pairs* first = network->rows[0] + view.first_chunk;
    KEEP_POINTER(first);
    return first + (size_t)(man ^ view.flip) * CHUNKS;
}

INLINE global Pairs* sums_of(global Accumulator* accumulators, int ply, View view)
{
    global Pairs* first = accumulators->sums[view.colour] + view.first_chunk;
    KEEP_POINTER(first);
    return first + (size_t)(uint)ply * 2 * CHUNKS;
}

// Sums a view from nothing. All lanes enter.
INLINE void refresh(const Board* board, global const Network* network, global Pairs* sums, View view)
{
#pragma unroll 1
    for (uint chunk = 0; chunk < CHUNKS; chunk += VIEW_LANES) {
        Pairs sum = network->biases[view.first_chunk + chunk];
#pragma unroll 4
        for (uint slot = 0; slot < SLOTS; ++slot)
            sum += row_of(network, view, lanes_slot(board->lanes, board->men, slot))[chunk];
        sums[chunk] = sum;
    }
}

// Writes a view's sums after a change that is not castling, and returns their weighted activations.
INLINE PairSums update(global const Network* network, global const Pairs* before, global Pairs* after, Change change,
                       View view, global const PairWeights* weights)
{
    global const Pairs* moved = row_of(network, view, change.moved);
    global const Pairs* mover = row_of(network, view, change.mover);
    global const Pairs* victim = row_of(network, view, change.victim);
    PairSums output = 0;
    for (uint pair = 0; pair < CHUNKS; pair += 2 * VIEW_LANES) {
        // Two chunks are read before either is written, so that their reads overlap.
        const uint a = pair;
        const uint b = pair + VIEW_LANES;
        const Pairs first = before[a] + moved[a] - mover[a] - victim[a];
        const Pairs second = before[b] + moved[b] - mover[b] - victim[b];
        output = add_weighted_squares(add_weighted_squares(output, first, weights + a), second, weights + b);
        after[a] = first;
        after[b] = second;
    }
    return output;
}

// The score for the side to move, after `change` led here from the position of `accumulators[ply - 1]`.
// Leaves this position's sums in `accumulators[ply]`. All lanes enter.
INLINE int evaluate(const Board* board, global const Network* network, global Accumulator* accumulators, int ply,
                    Change change)
{
    const uint side = board->position.side;
    const uint their_king = king_square(board, side ^ 1);
    const uint bucket = (size_of(board->position.occupied) - 1) * OUTPUT_BUCKETS / SLOTS;
    int source = ply - 1;

    // The root has no parent, and a king that crosses the middle mirrors its side's whole view. Castling is too rare to
    // read a fourth row at every node.
    if (ply == 0 || change.rook != 0 || (type_of(change.moved) == KING && ((change.mover ^ change.moved) & 4) != 0)) {
        for (uint index = 0; index < MY_VIEWS; ++index) {
            const View view = my_view(board, their_king, index);
            refresh(board, network, sums_of(accumulators, ply, view), view);
        }
        source = ply;
        change = no_change();
    }

    PairSums output = 0;
    for (uint index = 0; index < MY_VIEWS; ++index) {
        const View view = my_view(board, their_king, index);
        const uint first_weight = (bucket * 2 + (view.colour ^ side)) * CHUNKS + view.first_chunk;
        output += update(network, sums_of(accumulators, source, view), sums_of(accumulators, ply, view), change, view,
                         network->output_weights[0][0] + first_weight);
    }
    const int sum = (int)(lanes_sum(board->lanes, total_of(output)) + (uint)network->output_biases[bucket]);
    return clamp(sum / OUTPUT_DIVISOR, -SCORE_MAX_EVAL, (int)SCORE_MAX_EVAL);
}

// The evaluation: a network of (NETWORK_ZONES x 768 -> NETWORK_WIDTH) x 2 -> 1, whose first layer follows the moves.
//
// Each side has its own view of the board, with itself at the bottom and its king on the left half. The zone in which
// that king stands chooses the first layer's weights. That layer's sums are cut across the lanes, and between refreshes
// a lane reads back only what it wrote. docs/formats.md gives the arithmetic.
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
    // For each zone, and each man as a side views it. Those of empty slots are zero.
    Pairs rows[(NETWORK_ZONES - 1) * ZONE_ROWS + MAN_CODES][CHUNKS];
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
    uint flip; // The exclusive or with this turns a man into the row for the one that the side sees.
    uint first_chunk;
} View;

INLINE uint flip_of(uint colour, uint king)
{
    const uint turn = colour * make_man(0, BLACK, 56) | (king & 4 ? 7 : 0);
    const uint seen = square_of(king ^ turn);
    const uint zone = min(seen / 2, seen / 8 + 1); // Pairs of files on the first rank, and then whole ranks.
    return turn + min(zone, NETWORK_ZONES - 1U) * ZONE_ROWS;
}

INLINE View my_view(const Position* position, uint index)
{
    const uint colour = lane_id() / VIEW_LANES + index;
    const uint king = colour == position->side ? our_king(position) : their_king(position);
    const View view = {colour, flip_of(colour, king), lane_id() % VIEW_LANES};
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

// A view's sums from nothing, for a list of men that goes on with zeros. A CPU does best with as much of one row at a
// time as its registers hold, and a GPU with several rows, whose reads overlap.
INLINE void sum_rows(global const Network* network, View view, local const ushort* men, uint count, global Pairs* sums)
{
    enum { RUN = LANES == 1 ? 8 : 2 - CHUNKS / LANES % 2, ROWS = LANES == 1 ? 1 : 4 };
#pragma unroll 1
    for (uint chunk = 0; chunk < CHUNKS; chunk += RUN * LANES) {
        Pairs run[RUN];
        FOR_EACH_VALUE (i, RUN)
            run[i] = network->biases[view.first_chunk + chunk + i * LANES];
#pragma unroll 1
        for (uint first = 0; first == 0 || first < count; first += ROWS) { // No code for an empty list.
            FOR_EACH_VALUE (next, ROWS) {
                global const Pairs* row = row_of(network, view, men[first + next]) + chunk;
                FOR_EACH_VALUE (i, RUN)
                    run[i] += row[i * LANES];
            }
        }
        FOR_EACH_VALUE (i, RUN)
            sums[view.first_chunk + chunk + i * LANES] = run[i];
    }
}

INLINE uint filled_below(uint filled, uint slot)
{
    return popcount(filled & ((1U << slot) - 1));
}

// Sums the views of the colours in the mask from nothing, each with all lanes. `men` has the slots, and is reordered.
RARE void refresh(Lanes lanes, local ushort* men, global const Network* network, global Accumulator* accumulator,
                  uint colours)
{
    uint mine[MY_SLOTS];
    uint filled = 0;
    FOR_MY_SLOTS (i) {
        mine[i] = men[my_slot(i)];
        filled |= (uint)(mine[i] != 0) << my_slot(i);
    }
    filled = lanes_or(lanes, filled);

    // Kings move most when few men are left, so the empty slots are put last, and skipped.
    lanes_sync();
    FOR_MY_SLOTS (i) {
        const uint before = filled_below(filled, my_slot(i));
        men[mine[i] != 0 ? before : SLOTS - 1 - (my_slot(i) - before)] = mine[i];
    }
    lanes_sync();
#pragma unroll 1
    for (uint colour = ~colours & 1; colour <= colours >> 1; ++colour) {
        const uint king = men[filled_below(filled, king_slot(colour))];
        const View view = {colour, flip_of(colour, king), lane_id()};
        sum_rows(network, view, men, popcount(filled), accumulator->sums[colour]);
    }
    lanes_sync();
}

// Writes a view's sums after a change that is not castling, and returns their weighted activations.
INLINE PairSums update(global const Network* network, global const Pairs* before, global Pairs* after, Change change,
                       View view, global const PairWeights* weights)
{
    global const Pairs* moved = row_of(network, view, change.moved);
    global const Pairs* mover = row_of(network, view, change.mover);
    global const Pairs* victim = row_of(network, view, change.victim);
    PairSums output = 0;
#if defined(BUILD_NVIDIA) && NETWORK_WIDTH > 512
#pragma unroll 1 // Unrolled, it overfills the instruction cache, which slows a full H100 by 9% at a width of 768.
#endif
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
    const uint bucket = (size_of(board->position.occupied) - 1) * OUTPUT_BUCKETS / SLOTS;

    // The root has no parent, and a king that crosses the middle or leaves its zone changes its side's whole view.
    // Castling is too rare to read a fourth row at every node.
    uint fresh = 0;
    if (ply == 0 || change.rook != 0)
        fresh = 1 << WHITE | 1 << BLACK;
    else if (type_of(change.moved) == KING && flip_of(side ^ 1, change.mover) != flip_of(side ^ 1, change.moved))
        fresh = 1 << (side ^ 1);
    if (fresh != 0) {
        FOR_MY_SLOTS (i)
            board->scratch->men[my_slot(i)] = board->men[i];
        refresh(board->lanes, board->scratch->men, network, accumulators + ply, fresh);
        lanes_rejoin();
    }

    PairSums output = 0;
    for (uint index = 0; index < MY_VIEWS; ++index) {
        const View view = my_view(&board->position, index);
        const bool is_fresh = fresh >> view.colour & 1;
        const uint first_weight = (bucket * 2 + (view.colour ^ side)) * CHUNKS + view.first_chunk;
        output += update(network, sums_of(accumulators, ply - !is_fresh, view), sums_of(accumulators, ply, view),
                         is_fresh ? no_change() : change, view, network->output_weights[0][0] + first_weight);
    }
    const int sum = (int)(lanes_sum(board->lanes, total_of(output)) + (uint)network->output_biases[bucket]);
    return clamp(sum / OUTPUT_DIVISOR, -SCORE_MAX_EVAL, (int)SCORE_MAX_EVAL);
}

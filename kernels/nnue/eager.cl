// The evaluation for a worker that has a scheduler of its multiprocessor to itself. Nothing else runs while it waits
// for memory, so it asks for both views' rows before it needs any, which takes twice the registers.
#pragma once

#include "nnue/deep.cl"

// For each view. With three, the kernel takes nearly all of its 255 registers.
enum { EARLY_CHANGES = 3 };

// This lane's part of the two rows that one change exchanges.
typedef struct {
    Quad less[CHUNKS_AT_ONCE];
    Quad more[CHUNKS_AT_ONCE];
} Exchange;

// One side's view. Its rows and sums begin at this lane's first chunk.
typedef struct {
    global const Row* rows;
    global Sums* stored;
    local const uint* changes; // In a row, and then zeros.
    uint count;
    Chunk sums[CHUNKS_AT_ONCE];
    Exchange early[EARLY_CHANGES];
} EagerView;

// Lists the changes of the side to move's view and of the other's. All lanes enter, and must then finish both.
INLINE void open_views(const Board* board, global const Network* network, uint tag, global Accumulators* accumulators,
                       EagerView* views)
{
    Viewpoint points[2];
    uint stored_men[2];
    FOR_EACH_VALUE (i, 2) {
        const uint king = square_of(board->position.kings >> 6 * i);
        points[i] = network->viewpoints[narrow((board->position.side ^ i) * 64 + king)];
        stored_men[i] = accumulators->views[points[i].accumulator].men[narrow(lane_id())];
    }
    lanes_sync();
    FOR_EACH_VALUE (i, 2) {
        global Accumulator* accumulator = accumulators->views + points[i].accumulator;
        const bool is_new = lanes_any(board->lanes, stored_men[i] >> 16 != tag);
        const uint was = is_new ? 0 : stored_men[i] & 0xFFFF;
        const uint man = board->men[0];
        const uint changed = lanes_ballot(board->lanes, was != man);
        const uint earlier = popcount(changed & ((1U << lane_id()) - 1));
        local uint* changes = board->scratch->network.changes + i * SLOTS;
        views[i].count = popcount(changed);
        views[i].changes = changes;
        changes[was != man ? earlier : views[i].count + lane_id() - earlier] =
            was != man ? (was + (man << 16)) ^ points[i].turns : 0;
        accumulator->men[narrow(lane_id())] = man + (tag << 16);
        if (is_new)
            reset_sums(&accumulator->sums, &network->biases);
        views[i].rows = from_chunk(network->rows[points[i].zone], narrow(lane_id()));
        views[i].stored = (global Sums*)((global Quad*)&accumulator->sums + narrow(lane_id()));
        KEEP_POINTER(views[i].rows);
        KEEP_POINTER(views[i].stored);
    }
    lanes_sync();
}

INLINE Exchange read_exchange(const EagerView* view, uint change)
{
    Exchange exchange;
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        exchange.less[i] = view->rows[narrow(change & 0xFFFF)].bytes[i * LANES];
        exchange.more[i] = view->rows[narrow(change >> 16)].bytes[i * LANES];
    }
    return exchange;
}

INLINE void apply_exchange(EagerView* view, const Exchange* exchange)
{
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE)
        exchange_bytes(view->sums + i, exchange->less[i], exchange->more[i]);
}

// The barrier keeps the compiler from putting off the reads. All lanes enter.
INLINE void start_view(EagerView* view)
{
    FOR_EACH_VALUE (i, EARLY_CHANGES)
        view->early[i] = read_exchange(view, view->changes[i]);
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        view->sums[i].even = view->stored->even[i * LANES];
        view->sums[i].odd = view->stored->odd[i * LANES];
    }
    lanes_sync();
}

INLINE void finish_view(EagerView* view)
{
    FOR_EACH_VALUE (i, EARLY_CHANGES)
        if (i < 2 || i < view->count) // One change alone is too rare to pay for a branch.
            apply_exchange(view, view->early + i);
    ROLLED_FOR (uint i = EARLY_CHANGES; i < view->count; i += 2) {
        const Exchange first = read_exchange(view, view->changes[i]);
        const Exchange second = read_exchange(view, i + 1 < SLOTS ? view->changes[i + 1] : 0);
        apply_exchange(view, &first);
        apply_exchange(view, &second);
    }
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        view->stored->even[i * LANES] = view->sums[i].even;
        view->stored->odd[i * LANES] = view->sums[i].odd;
    }
}

// All that comes before `finish_network`. All lanes enter.
INLINE Partial weigh_position(Board* board, Attacks* attacks, global const Network* network, global const Head* head,
                              uint tag, global Accumulators* accumulators)
{
    EagerView views[2];
    open_views(board, network, tag, accumulators, views);
    FOR_EACH_VALUE (i, 2)
        start_view(views + i);
    Partial partial = start_network(board, attacks, network);
    lanes_sync(); // As in `start_view`, for the contexts' reads.
    FOR_EACH_VALUE (i, 2) {
        finish_view(views + i);
        FOR_EACH_VALUE (chunk, CHUNKS_AT_ONCE)
            weigh_chunk(&partial, head, i, chunk * LANES, views[i].sums + chunk);
    }
    return partial;
}

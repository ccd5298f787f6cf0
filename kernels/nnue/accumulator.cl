// The first layer. For each side, zone and half of the board, a worker keeps the sums of the last position that it
// evaluated there, and exchanges the rows of the men that differ. So a node need not be evaluated for its children's
// sake, and castling, captures and a king's return to a zone are all the same work.
#pragma once

#include "chess/board.cl"
#include "nnue/weights.cl"

typedef struct {
    Sums sums;
    uint men[SLOTS]; // In the high half is the tag of the network whose sums these are, or 0.
} __attribute__((aligned(128))) Accumulator;

typedef struct {
    Accumulator views[2 * NETWORK_ZONES * 2];
} Accumulators;

// One side's view of the position, and what it takes to bring its sums up to date.
typedef struct {
    global const Row* rows;
    global const Sums* before;
    global Sums* after;
    uint changes; // In the scratch.
} View;

// A lane's sums of one chunk.
typedef struct {
    Quad even;
    Quad odd;
} Chunk;

// So that a GPU's reads overlap. Two chunks are 2% faster on an H200 than two changes, and take more registers.
#ifdef BUILD_NVIDIA
enum { CHUNKS_AT_ONCE = CHUNKS % (2 * LANES) == 0 ? 2 : 1 };
#else
enum { CHUNKS_AT_ONCE = 1 };
#endif
enum { CHANGES_AT_ONCE = LANES == 1 ? 1 : 2 / CHUNKS_AT_ONCE };

// Lists the changes, each with the man who was there in its low half, and zeros after them. All lanes enter.
INLINE uint list_changes(const Board* board, const uint* changes)
{
    local uint* list = board->scratch->network.changes;
#if LANES == 1
    uint count = 0;
    FOR_MY_SLOTS (i) {
        list[count] = changes[i];
        count += changes[i] != 0;
    }
    return count;
#else
    const uint changed = lanes_ballot(board->lanes, changes[0] != 0);
    const uint before = popcount(changed & ((1U << lane_id()) - 1));
    lanes_sync();
    list[changes[0] != 0 ? before : SLOTS - 1 - (lane_id() - before)] = changes[0];
    lanes_sync();
    return popcount(changed);
#endif
}

// All lanes enter, and must then update every chunk.
INLINE View open_view(const Board* board, global const Network* network, uint tag, global Accumulators* accumulators,
                      uint colour, uint king)
{
    const uint turn = turn_of(colour, king);
    const uint zone = zone_of(NETWORK_ZONES, square_of(king ^ turn));
    global Accumulator* accumulator = accumulators->views + narrow((colour * NETWORK_ZONES + zone) * 2 + turn % 2);
    KEEP_POINTER(accumulator);
    const bool is_known = accumulator->men[my_slot(0)] >> 16 == tag;
    uint changes[MY_SLOTS];
    FOR_MY_SLOTS (i) {
        const uint was = is_known ? accumulator->men[my_slot(i)] & 0xFFFF : 0;
        const uint man = board->men[i];
        changes[i] = was == man ? 0 : (was | man << 16) ^ turn * 0x10001;
        accumulator->men[my_slot(i)] = man | tag << 16;
    }
    const View view = {network->rows[zone], is_known ? &accumulator->sums : &network->biases, &accumulator->sums,
                       list_changes(board, changes)};
    return view;
}

#if NETWORK_HIDDEN == 0

INLINE void exchange_rows(Chunk* sums, global const Row* leaving, global const Row* coming)
{
    const Chunk less = {leaving->even[0], leaving->odd[0]};
    const Chunk more = {coming->even[0], coming->odd[0]};
    FOR_EACH_VALUE (i, 4) {
        sums->even.words[i] += more.even.words[i] - less.even.words[i];
        sums->odd.words[i] += more.odd.words[i] - less.odd.words[i];
    }
}

INLINE Word even_sums(const Chunk* sums, uint index)
{
    return sums->even.words[index];
}

#else

// Whole words are added to `even`, and the odd bytes are taken out again only once, by `even_sums`.
INLINE void exchange_rows(Chunk* sums, global const Row* leaving, global const Row* coming)
{
    const Quad less = leaving->bytes[0];
    const Quad more = coming->bytes[0];
    FOR_EACH_VALUE (i, 4) {
        sums->even.words[i] += more.words[i] - less.words[i];
        sums->odd.words[i] += odd_bytes(more.words[i]) - odd_bytes(less.words[i]);
    }
}

INLINE Word even_sums(const Chunk* sums, uint index)
{
    return sums->even.words[index] - (sums->odd.words[index] << 8);
}

#endif

// The rows as if they began that many chunks later.
INLINE global const Row* from_chunk(global const Row* rows, uint chunk)
{
    return (global const Row*)((global const Quad*)rows + chunk);
}

// Leaves the sums of CHUNKS_AT_ONCE of this lane's chunks, from `chunk` on, in `sums`.
INLINE void update_chunks(const Board* board, const View* view, uint chunk, Chunk* sums)
{
    global const Row* rows = from_chunk(view->rows, chunk);
    KEEP_POINTER(rows);
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        sums[i].even = view->before->even[chunk + i * LANES];
        sums[i].odd = view->before->odd[chunk + i * LANES];
    }
#pragma unroll 1
    for (uint done = 0; done < view->changes; done += CHANGES_AT_ONCE) {
        FOR_EACH_VALUE (next, CHANGES_AT_ONCE) {
            const uint change = board->scratch->network.changes[done + next];
            global const Row* leaving = rows + narrow(change & 0xFFFF);
            global const Row* coming = rows + narrow(change >> 16);
            FOR_EACH_VALUE (i, CHUNKS_AT_ONCE)
                exchange_rows(sums + i, from_chunk(leaving, i * LANES), from_chunk(coming, i * LANES));
        }
    }
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        view->after->even[chunk + i * LANES] = sums[i].even;
        view->after->odd[chunk + i * LANES] = sums[i].odd;
    }
}

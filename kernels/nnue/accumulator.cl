// The first layer. For each side, zone and half of the board, a worker keeps the sums of a position that it has lately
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
    global Sums* sums;
    uint changed; // A bit for each slot whose change is in the scratch.
    bool is_kept; // Whether the new sums replace the old.
} View;

// A lane's sums of one chunk.
typedef struct {
    Quad even;
    Quad odd;
} Chunk;

// So that a GPU's reads overlap. Two chunks are 2% faster on an H200 than two changes, and take more registers.
#if defined(BUILD_NVIDIA) || defined(EAGER)
enum { CHUNKS_AT_ONCE = CHUNKS % (2 * LANES) == 0 ? 2 : 1 };
#else
enum { CHUNKS_AT_ONCE = 1 };
#endif
enum { CHANGES_AT_ONCE = LANES == 1 ? 1 : 2 / CHUNKS_AT_ONCE };

// Sums that are so near the old ones are not worth a GPU's writes. That gains a full H200 7%.
enum { FEW_CHANGES = 2 };

// Makes the sums those of an empty board.
RARE void reset_sums(global Sums* sums, global const Sums* biases)
{
    FOR_MY_ROUNDS (chunk, CHUNKS) {
        sums->even[chunk] = biases->even[chunk];
        sums->odd[chunk] = biases->odd[chunk];
    }
}

// All lanes enter, and must then update every chunk. A change has the man who was there in its low half.
INLINE View open_view(const Board* board, global const Network* network, uint tag, global Accumulators* accumulators,
                      uint colour, uint king)
{
    const Viewpoint point = network->viewpoints[narrow(colour * 64 + king)];
    global Accumulator* accumulator = accumulators->views + point.accumulator;
    KEEP_POINTER(accumulator);
    global uint* men = accumulator->men + narrow(my_slot(0));
    const uint first = *men;
    const bool is_new = lanes_any(board->lanes, first >> 16 != tag);
    uint changed = 0;
    lanes_sync();
    if (is_leader())
        board->scratch->network.changes[0] = 0;
    FOR_MY_SLOTS (i) {
        const uint was = is_new ? 0 : (i == 0 ? first : men[i]) & 0xFFFF;
        const uint man = board->men[i];
        board->scratch->network.changes[1 + my_slot(i)] = (was + (man << 16)) ^ point.turns;
        changed |= lanes_ballot(board->lanes, was != man) << i;
    }
    const bool is_kept = LANES == 1 || is_new || popcount(changed) > FEW_CHANGES;
    if (is_kept)
        FOR_MY_SLOTS (i)
            men[i] = board->men[i] + (tag << 16);
    if (is_new)
        reset_sums(&accumulator->sums, &network->biases);
    lanes_sync();
    const View view = {network->rows[point.zone], &accumulator->sums, changed, is_kept};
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
INLINE void exchange_bytes(Chunk* sums, Quad less, Quad more)
{
    FOR_EACH_VALUE (i, 4) {
        sums->even.words[i] += more.words[i] - less.words[i];
        sums->odd.words[i] += odd_bytes(more.words[i]) - odd_bytes(less.words[i]);
    }
}

INLINE void exchange_rows(Chunk* sums, global const Row* leaving, global const Row* coming)
{
    exchange_bytes(sums, leaving->bytes[0], coming->bytes[0]);
}

INLINE Word even_sums(const Chunk* sums, uint index)
{
    return sums->even.words[index] - (sums->odd.words[index] << 8);
}

// Those of two of the chunk's four groups, from `index` on.
INLINE Word products_of(const Chunk* sums, uint index)
{
    return products(even_sums(sums, index), sums->odd.words[index], even_sums(sums, index + 1),
                    sums->odd.words[index + 1]);
}

#endif

// The rows as if they began that many chunks later.
INLINE global const Row* from_chunk(global const Row* rows, uint chunk)
{
    return (global const Row*)((global const Quad*)rows + chunk);
}

// Strikes one of the slots that are `left`, and returns its change, or 0.
INLINE uint take_change(const Board* board, uint* left)
{
    const int slot = highest_bit(*left);
    *left &= ~(1U << slot);
    return (board->scratch->network.changes + 1)[slot];
}

// Leaves the sums of CHUNKS_AT_ONCE of this lane's chunks, from `chunk` on, in `sums`.
INLINE void update_chunks(const Board* board, const View* view, uint chunk, Chunk* sums)
{
    global const Row* rows = from_chunk(view->rows, narrow(chunk));
    global Sums* stored = (global Sums*)((global Quad*)view->sums + narrow(chunk));
    KEEP_POINTER(rows);
    KEEP_POINTER(stored);
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        sums[i].even = stored->even[i * LANES];
        sums[i].odd = stored->odd[i * LANES];
    }
    // The next changes are looked up while the rows are on their way.
    uint left = view->changed;
    uint changes[CHANGES_AT_ONCE];
    FOR_EACH_VALUE (next, CHANGES_AT_ONCE)
        changes[next] = take_change(board, &left);
    ROLLED_WHILE (changes[0] != 0) {
        FOR_EACH_VALUE (next, CHANGES_AT_ONCE) {
            global const Row* leaving = rows + narrow(changes[next] & 0xFFFF);
            global const Row* coming = rows + narrow(changes[next] >> 16);
            changes[next] = take_change(board, &left);
            FOR_EACH_VALUE (i, CHUNKS_AT_ONCE)
                exchange_rows(sums + i, from_chunk(leaving, i * LANES), from_chunk(coming, i * LANES));
        }
    }
    if (!view->is_kept)
        return;
    FOR_EACH_VALUE (i, CHUNKS_AT_ONCE) {
        stored->even[i * LANES] = sums[i].even;
        stored->odd[i * LANES] = sums[i].odd;
    }
}

// How teams that have a table each learn from one another, in a program built with SHARING.
//
// A team writes its deep results to an outbox as well as to its table. The outbox is a small table whose slots keep the
// deepest entry, so its size bounds the traffic, and many workers' results on one position travel once. Between slices
// it is emptied into the other teams' tables.
#pragma once

#include "search/state.cl"

#ifdef SHARING

// One of the teams that the arena splits a side into.
INLINE Memory memory_of_team(Memory memory, uint team)
{
    memory.first_bucket += team * memory.sharing.stride;
    memory.first_history += team * memory.histories;
    return memory;
}

INLINE global uint4* outbox_after(const Table* table, Memory memory)
{
    return table->entries + (size_t)(memory.buckets + memory.tree_buckets) * BUCKET_ENTRIES;
}

RARE void post_entry(global uint4* outbox, uint size, Key key, uint move_and_score, uint details)
{
    global uint4* slot = outbox + mul_hi((uint)key, size);
    if (is_leader() && (details & DEPTH_MASK) >= (load_fresh(slot).w & DEPTH_MASK))
        *slot = sealed_entry(key, move_and_score, details);
    lanes_rejoin();
}

// All lanes enter these.

INLINE void share_result(const Search* search, uint move, int score, uint bound)
{
    const Node* node = &search->node;
    const Memory memory = search->root->memory;
    if (node->depth >= (int)memory.sharing.depth && memory.sharing.outbox != 0)
        post_entry(outbox_after(&search->table, memory), memory.sharing.outbox, search->board.position.key,
                   (move != 0 ? move : probe_move(node->probe)) | (uint)score << 16,
                   node->depth | bound << BOUND_SHIFT | (node->probe.details & 0xFFFF0000U));
}

INLINE void receive_entry(Lanes lanes, Table table, uint4 entry)
{
    const Probe sent = {entry.z, entry.w, 0};
    if (entry.w != 0)
        probe_and_offer(lanes, table, key_in(entry), entry.w, probe_move(sent), probe_score(sent), probe_depth(sent),
                        probe_bound(sent), 0);
}

#else

INLINE void share_result(const Search* search, uint move, int score, uint bound) {}

#endif

// Where the tree's branches are kept: by their ids, in sets that a team shares without locks. All lanes enter these.
//
// No branch points to another, so a later search finds the subtree of its root with no work, and overwrites what it
// has not visited. What it has visited stays.
#pragma once

#include "search/state.cl"
#include "tree/errand.cl"

// A branch as it is stored. `sealed` is protected like an entry of the table, and the counters change atomically.
typedef struct {
    uint4 sealed;
    uint effort_low; // Two halves, since not every device has 64-bit atomics.
    uint effort_high;
    uint busy;
    uint serial; // Of the last search that came by.
} Record;

enum { SET_RECORDS = BUCKETS_PER_TREE_SET * BUCKET_BYTES / sizeof(Record) };

#define NO_SLOT 0xFFFFFFFFU

// All zero but `slot` if it is not in the tree. Scores are the mover's, and a mate counts from this position.
typedef struct {
    ulong effort; // The nodes searched below it.
    uint slot;    // Where it is or could go.
    uint is_stored;
    uint move; // The result of its own search...
    int score;
    int depth; // ...which is 0 until there has been one.
    int value; // The minimax of all below it.
    int reach; // Every line below it has been searched this deep.
    uint busy; // The workers that are below it now.
} Branch;

// A worker in the tree.
typedef struct {
    Board board; // Without a position.
    global const Root* root;
    global Worker* worker;
    global Stack* stack;
    global Errand* errand;
    global Record* records;
    Table table;
    uint seed;
} TreeSearch;

INLINE uint4 load_counters(global const Record* record)
{
    return load_fresh((global const uint4*)record + 1);
}

INLINE uint first_slot(const TreeSearch* tree, Key id)
{
    return (uint)((id >> 32) * (tree->root->memory.tree_buckets / BUCKETS_PER_TREE_SET) >> 32) * SET_RECORDS;
}

// Finds a branch, or else the slot that is least worth keeping: of the oldest search, and with the least effort.
INLINE Branch look_up(const TreeSearch* tree, Key id)
{
    enum { MATCH = 1 << 20 };
    const uint set = first_slot(tree, id);
    uint choice = 0;
    uint4 my_sealed = 0;
    uint4 my_counters = 0;
    FOR_MY_ROUNDS (i, SET_RECORDS) {
        global const Record* record = tree->records + set + i % SET_RECORDS;
        const uint4 sealed = load_fresh(&record->sealed);
        const uint4 counters = load_counters(record);
        const uint age = min(tree->root->serial - counters.w, 0xFFFU);
        const uint staleness = age == 0 ? 0 : age << 8 | (uint)clz(upsample(counters.y, counters.x));
        const uint rank = (key_in(sealed) == id ? MATCH : staleness) * SET_RECORDS + i;
        if ((i < SET_RECORDS) & (rank > choice)) {
            choice = rank;
            my_sealed = sealed;
            my_counters = counters;
        }
    }
    const Lanes lanes = tree->board.lanes;
    choice = lanes_max(lanes, choice);
    const bool is_stored = choice >= MATCH * SET_RECORDS;
    const uint lane = choice % SET_RECORDS % LANES;
    const uint mask = is_stored ? ~0U : 0;
    const uint move_and_score = lanes_broadcast(lanes, my_sealed.z & mask, lane);
    const uint depths_and_value = lanes_broadcast(lanes, my_sealed.w & mask, lane);
    const uint my_busy = my_counters.w == tree->root->serial ? max((int)my_counters.z, 0) : 0;
    const Branch branch = {
        .effort = upsample(lanes_broadcast(lanes, my_counters.y & mask, lane),
                           lanes_broadcast(lanes, my_counters.x & mask, lane)),
        .slot = choice >= SET_RECORDS ? set + choice % SET_RECORDS : NO_SLOT,
        .is_stored = is_stored,
        .move = move_and_score & 0xFFFF,
        .score = (int)move_and_score >> 16,
        .depth = depths_and_value & 0xFF,
        .value = (int)depths_and_value >> 16,
        .reach = depths_and_value >> 8 & 0xFF,
        .busy = lanes_broadcast(lanes, my_busy & mask, lane),
    };
    return branch;
}

INLINE void store_branch(const TreeSearch* tree, Key id, const Branch* branch)
{
    const uint4 sealed = sealed_entry(id, branch->move | (uint)branch->score << 16,
                                      (uint)(branch->depth | branch->reach << 8) | (uint)branch->value << 16);
    lanes_sync();
    if (is_leader())
        tree->records[branch->slot].sealed = sealed;
    lanes_sync();
}

// Keeps the branch's slot for this search. The first to come takes off the old counts, so that others may add to them
// meanwhile.
INLINE void claim_branch(const TreeSearch* tree, Key id, const Branch* branch)
{
    global Record* record = tree->records + branch->slot;
    const uint serial = tree->root->serial;
    lanes_sync();
    if (is_leader()) {
        const uint4 old = load_counters(record);
        if (old.w != serial && atomic_cmpxchg(&record->serial, old.w, serial) == old.w) {
            atomic_sub(&record->busy, old.z);
            if (!branch->is_stored) {
                atomic_sub(&record->effort_low, old.x);
                atomic_sub(&record->effort_high, old.y);
                record->sealed = sealed_entry(id, 0, 0);
            }
        }
    }
    lanes_sync();
}

INLINE void enter_branch(const TreeSearch* tree, Key id, const Branch* branch)
{
    claim_branch(tree, id, branch);
    if (is_leader())
        atomic_inc(&tree->records[branch->slot].busy);
    lanes_sync();
}

INLINE void charge_record(global Record* record, uint nodes, bool leaves)
{
    if (atomic_add(&record->effort_low, nodes) > ~nodes)
        atomic_inc(&record->effort_high);
    if (leaves)
        atomic_dec(&record->busy);
}

// Adds to the effort of each branch on the errand's path.
INLINE void charge_path(const TreeSearch* tree, uint nodes, bool leaves)
{
    lanes_sync();
    const uint length = tree->errand->length;
    FOR_MY_ROUNDS (i, length) {
        if (i < length)
            charge_record(tree->records + tree->errand->path[i].slot, nodes, leaves);
        lanes_rejoin();
    }
    lanes_sync();
}

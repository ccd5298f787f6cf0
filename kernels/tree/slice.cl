// Runs a worker of a best-first search for one launch: down to a branch, an alpha-beta search of it, and up again.
#pragma once

#include "search/slice.cl"
#include "tree/backup.cl"
#include "tree/best_lines.cl"
#include "tree/descent.cl"

// What the way down and up takes from a slice's quota. It does not count as nodes searched.
enum { DESCENT_COST = 64 };

// The lead's first errand is one ply of the root, so that there are lines to show before the tree has any.
INLINE void begin_tree_search(const TreeSearch* tree)
{
    global Errand* errand = tree->errand;
    global Worker* worker = tree->worker;
    const uint last_serial = errand->worker.serial;
    lanes_sync();
    COPY_RECORD(&errand->root, tree->root);
    lanes_sync();
    if (is_leader()) {
        const Budget unlimited = {ULONG_MAX, ULONG_MAX, ULONG_MAX};
        errand->root.serial = last_serial + 1;
        errand->root.searchers.budget = unlimited;
        errand->root.searchers.depth = 1;
        errand->kind = tree->seed == 0 ? ERRAND_FIRST_LINES : ERRAND_NONE;
        errand->seed = errand->ply = errand->known_depth = errand->known_score = errand->length = 0;
        reset_worker(worker, tree->root);
        worker->iteration = 1;
        worker->seldepth = 0;
    }
    lanes_sync();
}

// A helper's last search of the whole root is its vote. A decisive score is left to the tree, which keeps its proof.
INLINE bool has_vote_to_cast(const TreeSearch* tree)
{
    return tree->seed != 0 && tree->root->searchers.lines == 1 && tree->errand->length == 1 &&
           !is_decisive(tree->errand->worker.line.score);
}

// Books the nodes and the time of a part of an errand, and its result if it has ended.
INLINE void account_for(const TreeSearch* tree, uint nodes, Timer timer, uint start)
{
    global Errand* errand = tree->errand;
    global Worker* worker = tree->worker;
    lanes_sync();
    const bool has_ended = errand->worker.finished;
    charge_path(tree, nodes, has_ended);
    if (errand->kind == ERRAND_FIRST_LINES) // Also before its end, since time may run out.
        COPY_RECORD(&worker->line, &errand->worker.line);
    else if (has_ended)
        back_up(tree);
    const bool votes = has_ended && has_vote_to_cast(tree);
    if (votes)
        COPY_RECORD(&worker->line, &errand->worker.line);
    const uint nanoseconds = lanes_clock(tree->board.lanes, timer) - start;
    lanes_sync();
    if (is_leader()) {
        worker->nodes += nodes;
        worker->nanoseconds += nanoseconds;
        if (votes)
            worker->line_time = coarse_count(worker->nodes);
        if (has_ended) {
            worker->iteration = 2;
            worker->tablebase_hits += errand->worker.tablebase_hits;
            worker->seldepth = max(worker->seldepth, errand->ply + errand->worker.seldepth);
            errand->kind = ERRAND_NONE;
        }
    }
    lanes_sync();
}

INLINE bool is_deep_enough(const TreeSearch* tree)
{
    if (tree->errand->kind != ERRAND_NONE || tree->errand->length == 0)
        return false;
    const Branch root = look_up(tree, tree->errand->path[0].id);
    return nominal_depth(tree, &root) >= (int)tree->root->searchers.depth;
}

// Ends a part of an errand, and returns whether the worker goes on in this slice. The lead looks at the depth only
// between errands, so that where it stops does not depend on the slices.
INLINE bool goes_on_after(const TreeSearch* tree, bool is_slice_over)
{
    global Worker* worker = tree->worker;
    global const Searchers* limits = &tree->root->searchers;
    if (tree->errand->kind == ERRAND_FIRST_LINES)
        return !is_slice_over;
    const bool is_spent = worker->nodes >= limits->budget.nodes || worker->nanoseconds >= limits->budget.nanoseconds;
    const bool may_be_done = tree->seed == 0 && is_deep_enough(tree);
    if (tree->seed == 0 && (is_slice_over || is_spent || may_be_done))
        show_lines(tree);
    const bool is_finished = is_spent || (may_be_done && worker->line.depth >= (int)limits->depth);
    lanes_sync();
    if (is_leader())
        worker->finished = is_finished;
    lanes_rejoin();
    return !is_finished && !is_slice_over;
}

// Also runs a root that asks for alpha-beta, with the same copy of that search's code.
INLINE void run_tree_slice(Search* search, global Errand* errand, Slice slice)
{
    global const Root* root = search->root;
    global const Budget* budget = &root->searchers.budget;
    global Record* records = (global Record*)(search->table.entries + (size_t)root->memory.buckets * BUCKET_ENTRIES);
    const TreeSearch tree = {search->board, root,    search->worker, search->stack,
                             errand,        records, search->table,  search->seed};
    const bool is_best_first = root->searchers.is_best_first;
    if (is_best_first) {
        if (tree.worker->serial != root->serial)
            begin_tree_search(&tree);
        else if (tree.worker->finished)
            return;
        search->root = &errand->root;
        search->worker = &errand->worker;
    }

    do {
        const uint start = read_clock(search);
        Slice part = slice;
        uint cost = 0;
        if (is_best_first) {
            if (errand->kind == ERRAND_NONE) {
                find_errand(&tree);
                cost = DESCENT_COST;
            }
            search->seed = errand->seed;
            search->known_depth = errand->known_depth;
            search->known_score = errand->known_score;
            search->plies_above = errand->ply;
            part.nodes = allowance(slice.nodes, budget->nodes, tree.worker->nodes);
            part.nanoseconds = allowance(slice.nanoseconds, budget->nanoseconds, tree.worker->nanoseconds);
        }
        run_slice(search, part);
        if (!is_best_first)
            return;
        account_for(&tree, search->nodes, search->timer, start);
        slice.nodes = sub_sat(slice.nodes, search->nodes + cost);
        slice.nanoseconds = sub_sat(slice.nanoseconds, read_clock(search) - start);
    } while (goes_on_after(&tree, slice.nodes == 0 || slice.nanoseconds == 0));
}

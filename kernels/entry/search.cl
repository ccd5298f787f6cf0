// The search's entry points.
#pragma once

#include "entry/report.cl"
#include "platform/memory.cl"
#include "search/slice.cl"

#ifdef BEST_FIRST
#include "tree/slice.cl"
#endif

// Runs one slice. Work-group `t * team_size + w` is worker `w` of team `t`.
// The slice comes field by field, since PoCL mistakes the arguments after a small struct.
LARGE_WORKER_KERNEL void search(global const Root* restrict roots, uint team_size, uint slice_nodes,
                                uint slice_nanoseconds, uint extra_age, global Worker* workers,
                                global WorkerMemory* stacks, global uint4* entries, global short* histories,
                                global const Geometry* restrict geometry, global const Network* restrict networks,
                                global const Directory* restrict tablebases)
{
    local Scratch scratch;
    START_LANES(lanes);
    const uint group = (uint)get_group_id(0);
    const uint index = group % team_size;
    global const Root* root = roots + group / team_size;
    if (index >= root->searchers.workers || root->searchers.shape != NETWORK_SHAPE)
        return;

#ifdef SHARING
    const uint team = max(root->searchers.workers / root->memory.sharing.teams, 1U);
    const uint place = index % team;
    const Memory memory = memory_of_team(root->memory, index / team);
#else
    const uint team = root->searchers.workers;
    const uint place = index;
    const Memory memory = root->memory;
#endif
    Search search = {.root = root};
    init_board(&search.board, lanes, &scratch, geometry);
    search.worker = workers + group;
    search.stack = &stacks[group].stack;
    search.history = histories + (size_t)(memory.first_history + place % memory.histories) * HISTORY_CELLS;
    search.network = networks + root->searchers.network;
    search.network_tag = root->searchers.network + 1;
    search.tablebases = tablebases;
    search.table.entries = entries + (size_t)memory.first_bucket * BUCKET_ENTRIES;
    search.table.buckets = memory.buckets;
    search.table.age = root->age + extra_age;
    search.timer = &workers->timer;
    search.seed = seed_of_worker(root->first_worker + index);
    KEEP_POINTER(search.stack);
    KEEP_POINTER(search.history);
    KEEP_POINTER(search.network);
    KEEP_POINTER(search.table.entries);

    if (root->forgets && search.worker->serial != root->serial) {
        global short* first_history = histories + (size_t)memory.first_history * HISTORY_CELLS;
        const ulong buckets = memory.buckets + memory.tree_buckets + outbox_buckets(memory.sharing);
        clear_share(search.table.entries, buckets * BUCKET_ENTRIES, place, team);
        clear_share((global uint4*)first_history, (ulong)memory.histories * HISTORY_CELLS / 8, place, team);
    }
    const Slice slice = {slice_nodes, slice_nanoseconds, extra_age};
    const uint start = read_clock(&search);
#ifdef BEST_FIRST
    run_tree_slice(&search, &((global WorkerMemory*)search.stack)->errand, slice);
#else
    run_slice(&search, slice);
#endif
    lanes_sync();
    if (!workers[group].finished)
        call_time(search.timer, start);
}

// Sums up one team after a slice.
WORKER_KERNEL void report(global Root* root, uint extra_age, global const Worker* workers,
                          global const WorkerMemory* stacks, global uint4* entries, global Report* report)
{
    START_LANES(lanes);
    const Table table = {entries, root->memory.buckets, root->age + extra_age};
    const uint hashfull = table_fullness(lanes, &table, extra_age);
    write_counts(lanes, root, workers, report);
    update_lines(lanes, root, workers, stacks, report);
    const Focus focus = focus_on(lanes, workers, root, report->lines[0].moves[0]);
    if (is_leader()) {
        report->hashfull = hashfull;
        report->focus = focus;
    }
}

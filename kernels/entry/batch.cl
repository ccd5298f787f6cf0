// Keeps many teams busy with a queue of positions. The host alternates `search` with `dispatch`.
#pragma once

#include "entry/report.cl"

// Whether the team's search has ended, or has had its time and has a whole set of lines to show for it. It must have
// begun.
INLINE bool is_answered(global const Worker* workers, bool is_due)
{
    return workers->finished || (is_due && workers->iteration > 1);
}

// The next of the tickets below `queued`, or `queued` if none is left. They may wrap.
INLINE uint next_ticket(global BatchCounters* counters, uint queued)
{
    const uint ticket = atomic_inc(&counters->tickets);
    if ((int)(queued - ticket) > 0)
        return ticket;
    atomic_dec(&counters->tickets);
    return queued;
}

// Gives a team another root, in the memory that it has. Each search starts from nothing.
INLINE void assign(global Root* root, global const Root* next)
{
    const Memory memory = root->memory;
    lanes_sync();
    COPY_RECORD(root, next);
    lanes_sync();
    if (is_leader()) {
        root->memory.first_bucket = memory.first_bucket;
        root->memory.first_history = memory.first_history;
    }
}

// One work-group for each team, which has a report of its own in `drafts`. A search ends with the slice whose end is
// nearest to its time.
WORKER_KERNEL void dispatch(global Root* roots, global ulong* dues, uint team_size, global const Worker* all_workers,
                            global const WorkerMemory* stacks, global BatchCounters* counters,
                            global const BatchTask* ring, uint ring_size, uint queued, global uchar* drafts,
                            global uchar* reports, uint report_stride, ulong now, ulong slice_nanoseconds)
{
    START_LANES(lanes);
    const uint team = (uint)get_group_id(0);
    global Root* root = roots + team;
    global const Worker* workers = all_workers + team * team_size;
    if (root->searchers.workers != 0) {
        if (workers->serial != root->serial)
            return;
        global Report* draft = (global Report*)(drafts + (size_t)team * report_stride);
        const bool is_over = is_answered(workers, now + slice_nanoseconds / 2 >= dues[team]);
        if (is_over || may_divide(&root->searchers))
            update_lines(lanes, root, workers, stacks + team * team_size, draft);
        if (!is_over)
            return;
        write_counts(lanes, root, workers, draft);
        lanes_sync();
        const size_t place = lanes_broadcast(lanes, is_leader() ? atomic_inc(&counters->reports) : 0, 0);
        copy_words((global uint*)(reports + place * report_stride), (global const uint*)draft,
                   report_stride / sizeof(uint));
    }
    lanes_sync();
    const uint ticket = lanes_broadcast(lanes, is_leader() ? next_ticket(counters, queued) : 0, 0);
    global const BatchTask* task = ring + ticket % ring_size;
    if (ticket != queued)
        assign(root, &task->root);
    if (is_leader()) {
        root->searchers.workers = ticket != queued ? team_size : 0;
        dues[team] = now + task->nanoseconds;
    }
}

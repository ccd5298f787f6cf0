// The ends of the way from one device's outbox to another's table. A work-group takes SHARED_PER_WORKER entries.
#pragma once

#include "search/sharing.cl"

#ifdef SHARING

WORKER_KERNEL void empty_outbox(global const Root* root, global uint4* entries, global uint4* leaving)
{
    const Table table = {entries, root->memory.buckets, 0};
    global uint4* outbox = outbox_after(&table, root->memory);
    const uint first = (uint)get_group_id(0) * SHARED_PER_WORKER;
    FOR_MY_SHARE (i, SHARED_PER_WORKER) {
        leaving[first + i] = outbox[first + i];
        outbox[first + i] = 0;
    }
}

WORKER_KERNEL void receive_entries(global const Root* root, uint extra_age, global uint4* entries, uint count,
                                   global const uint4* arriving)
{
    START_LANES(lanes);
    const Table table = {entries, root->memory.buckets, root->age + extra_age};
    const uint first = (uint)get_group_id(0) * SHARED_PER_WORKER;
    for (uint i = first; i < min(first + SHARED_PER_WORKER, count); ++i)
        receive_entry(lanes, table, arriving[i]);
}

#endif

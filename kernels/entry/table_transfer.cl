// Takes entries out of the table and puts them back, for saving it in a file.
#pragma once

#include "search/table.cl"

// A work-group takes ENTRIES_PER_WORKER entries in a row.
INLINE uint my_entry_count(uint count)
{
    return min(count - (uint)get_group_id(0) * ENTRIES_PER_WORKER, (uint)ENTRIES_PER_WORKER);
}

WORKER_KERNEL void export_entries(global const uint4* sealed, uint first, uint count, global TableEntry* entries)
{
    const uint start = (uint)get_group_id(0) * ENTRIES_PER_WORKER;
    FOR_MY_SHARE (i, my_entry_count(count)) {
        const uint4 stored = sealed[first + start + i];
        const Probe probe = {stored.z, stored.w, 0};
        const TableEntry entry = {key_in(stored), probe_move(probe), probe_score(probe), probe_depth(probe),
                                  probe_bound(probe)};
        entries[start + i] = entry;
    }
}

// Of two entries on one position, the deeper stays. Entries come in the order of their buckets, whatever the table's
// size, so work-groups seldom meet.
WORKER_KERNEL void import_entries(global uint4* sealed, uint buckets, uint age, uint count,
                                  global const TableEntry* entries)
{
    START_LANES(lanes);
    const Table table = {sealed, buckets, age};
    for (uint i = 0; i < my_entry_count(count); ++i) {
        const TableEntry entry = entries[get_group_id(0) * ENTRIES_PER_WORKER + i];
        lanes_sync();
        const Bucket bucket = fetch_bucket(&table, entry.key);
        const Probe probe = examine_bucket(lanes, &table, &bucket, entry.key, 0);
        if (entry.depth >= probe_depth(probe))
            store_entry(&table, probe, entry.key, entry.move, entry.score, entry.depth, entry.bound);
    }
}

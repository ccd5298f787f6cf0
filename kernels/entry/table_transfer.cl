// Takes entries out of the table and puts them back, for saving it in a file.
#pragma once

#include "search/table.cl"

// A work-group takes FACTS_PER_WORKER entries in a row.
INLINE uint my_fact_count(uint count)
{
    return min(count - (uint)get_group_id(0) * FACTS_PER_WORKER, (uint)FACTS_PER_WORKER);
}

WORKER_KERNEL void export_facts(global const uint4* entries, uint first, uint count, global Fact* facts)
{
    const uint start = (uint)get_group_id(0) * FACTS_PER_WORKER;
    FOR_MY_SHARE (i, my_fact_count(count)) {
        const uint4 entry = entries[first + start + i];
        const Probe probe = {entry.z, entry.w, 0};
        const Fact fact = {key_in(entry), probe_move(probe), probe_score(probe), probe_depth(probe),
                           probe_bound(probe)};
        facts[start + i] = fact;
    }
}

// Of two entries on one position, the deeper stays. Facts come in the order of their buckets, whatever the table's
// size, so work-groups seldom meet.
WORKER_KERNEL void import_facts(global uint4* entries, uint buckets, uint age, uint count, global const Fact* facts)
{
    START_LANES(lanes);
    const Table table = {entries, buckets, age};
    for (uint i = 0; i < my_fact_count(count); ++i) {
        const Fact fact = facts[get_group_id(0) * FACTS_PER_WORKER + i];
        lanes_sync();
        const Bucket bucket = fetch_bucket(&table, fact.key);
        const Probe probe = examine_bucket(lanes, &table, &bucket, fact.key, 0);
        if (fact.depth >= probe_depth(probe))
            store_entry(&table, probe, fact.key, fact.move, fact.score, fact.depth, fact.bound);
    }
}

// Stands in for the hosts between the teams of a side that the arena has split.
#pragma once

#include "search/sharing.cl"

#ifdef SHARING

INLINE Table table_of_team(global const Root* root, global uint4* entries, uint team)
{
    const Memory memory = memory_of_team(root->memory, team);
    const Table table = {entries + (size_t)memory.first_bucket * BUCKET_ENTRIES, memory.buckets, root->age};
    return table;
}

// A team's outbox is followed by one for each slice of the delay. `index` counts through SHARED_PER_WORKER slots from
// `slot` on, of one team after another.
INLINE global uint4* way_of(global const Root* root, global uint4* entries, uint slot, uint index)
{
    const Table table = table_of_team(root, entries, index / SHARED_PER_WORKER);
    return outbox_after(&table, root->memory) + slot + index % SHARED_PER_WORKER;
}

// Gives a team what has come to the end of the others' ways. All lanes enter.
INLINE void deliver_slots(Lanes lanes, global const Root* root, global uint4* entries, uint slot, uint team)
{
    const Sharing sharing = root->memory.sharing;
    const uint ways = sharing.teams * SHARED_PER_WORKER;
    FOR_MY_ROUNDS (i, ways) {
        const uint4 entry = way_of(root, entries, slot, min(i, ways - 1))[sharing.delay * sharing.outbox];
        bool waits = i < ways && i / SHARED_PER_WORKER != team && entry.w != 0;
        while (lanes_any(lanes, waits)) {
            const uint lane = lanes_max(lanes, waits ? lane_id() : 0);
            const uint4 next = (uint4)(lanes_broadcast(lanes, entry.x, lane), lanes_broadcast(lanes, entry.y, lane),
                                       lanes_broadcast(lanes, entry.z, lane), lanes_broadcast(lanes, entry.w, lane));
            receive_entry(lanes, table_of_team(root, entries, team), next);
            waits &= lane != lane_id();
        }
    }
}

INLINE void advance_slots(global const Root* root, global uint4* entries, uint slot)
{
    const Sharing sharing = root->memory.sharing;
    FOR_MY_SHARE (i, sharing.teams * SHARED_PER_WORKER) {
        global uint4* way = way_of(root, entries, slot, i);
        for (uint step = sharing.delay; step > 0; --step)
            way[step * sharing.outbox] = way[(step - 1) * sharing.outbox];
        way[0] = 0;
    }
}

#endif

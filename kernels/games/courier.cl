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

// Each team's outbox is followed by one for each slice of the delay. Moves one slot of each a step on, and gives what
// leaves the last to the other teams. All lanes enter.
INLINE void carry_slot(Lanes lanes, global const Root* root, global uint4* entries, uint slot)
{
    const Sharing sharing = root->memory.sharing;
    for (uint sender = 0; sender < sharing.teams; ++sender) {
        const Table table = table_of_team(root, entries, sender);
        global uint4* way = outbox_after(&table, root->memory) + slot;
        const uint4 entry = way[sharing.delay * sharing.outbox];
        lanes_sync();
        if (is_leader()) {
            for (uint step = sharing.delay; step > 0; --step)
                way[step * sharing.outbox] = way[(step - 1) * sharing.outbox];
            way[0] = 0;
        }
        lanes_rejoin();
        for (uint team = 0; team < sharing.teams; ++team)
            if (team != sender)
                receive_entry(lanes, table_of_team(root, entries, team), entry);
    }
}

#endif

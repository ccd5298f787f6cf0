// Entry points that prepare memory.
#pragma once

#include "chess/geometry_setup.cl"
#include "entry/worker_memory.cl"
#include "platform/memory.cl"
#include "search/history.cl"

// Some drivers' own fill fails on big buffers.
WORKER_KERNEL void clear(global uint4* memory, ulong first, ulong count)
{
    clear_share(memory + first, count, (uint)get_group_id(0), (uint)get_num_groups(0));
}

// Takes 64 * 64 work-items.
WORKER_KERNEL void prepare(global Geometry* geometry)
{
    fill_geometry(geometry, (uint)get_global_id(0));
}

// Tells the host the sizes of things, and how this compiler lays out the records.
WORKER_KERNEL void describe(global Sizes* sizes, global uint* layout)
{
    START_LANES(lanes);
    const uint values[] = {ZUGWARP_RECORD_LAYOUT};
    const Sizes needed = {sizeof(Geometry), sizeof(Worker),     sizeof(WorkerMemory), HISTORY_CELLS * sizeof(short),
                          sizeof(Network),  lanes_sum(lanes, 1)};
    if (is_leader()) {
        *sizes = needed;
        for (uint i = 0; i < sizeof(values) / sizeof(uint); ++i)
            layout[i] = values[i];
    }
}

// Clearing memory with several workers.
#pragma once

#include "platform/lanes.cl"

// Zeroes the run of `memory` that falls to one of `workers`. All lanes enter.
INLINE void clear_share(global uint4* memory, ulong count, uint worker, uint workers)
{
    const ulong run = ((count + workers - 1) / workers + LANES - 1) / LANES * LANES;
    const ulong end = min(run * (worker + 1), count);
    SHARE_LOOP_HINT
    for (ulong i = run * worker + lane_id(); i < end; i += LANES)
        memory[i] = 0;
    lanes_sync();
}

// Copying with all lanes, and clearing with several workers.
#pragma once

#include "platform/lanes.cl"

INLINE void copy_words(global AnyWord* to, global const AnyWord* from, uint count)
{
    FOR_MY_SHARE (i, count)
        to[i] = from[i];
    lanes_rejoin();
}

INLINE void swap_words(global AnyWord* first, global AnyWord* second, uint count)
{
    FOR_MY_SHARE (i, count) {
        const uint word = first[i];
        first[i] = second[i];
        second[i] = word;
    }
    lanes_rejoin();
}

#define COPY_RECORD(to, from) copy_words((global uint*)(to), (global const uint*)(from), sizeof(*(to)) / sizeof(uint))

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

// 32 lanes in one sub-group, which exchange through registers. A wave of 64 runs with its upper half idle.
#pragma once

#define LANES 32
#define SHARE_LOOP_HINT _Pragma("unroll 1")
#define START_LANES(lanes) const Lanes lanes = 0

#ifdef __AMDGCN__
#include "platform/subgroup_amd.cl"
#else
#include "platform/subgroup_khronos.cl"
#endif

INLINE void lanes_rejoin(void) {}

INLINE bool lanes_any(Lanes lanes, bool value)
{
    return lanes_ballot(lanes, value) != 0;
}

INLINE uint lanes_reserve(Lanes lanes, uint count, uint* total)
{
    uint before = 0;
    // Each step joins two runs of lanes, and leaves their total in all of them.
    FOR_EACH_VALUE (step, 5) {
        const uint other = from_partner(count, 1 << step);
        before += (lane_id() >> step & 1) * other;
        count += other;
    }
    *total = lanes_broadcast(lanes, count, 0);
    return before;
}

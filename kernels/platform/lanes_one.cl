// One lane does all the work, and has nothing to exchange. For CPU devices, whose compilers mishandle barriers in
// loops.
#pragma once

#define LANES 1
#define SHARE_LOOP_HINT

// There is no second work-item. But PoCL puts barriers of its own into each loop that all work-items are sure to enter,
// and version 7 then miscompiles the search. After this test it is sure of none.
#define START_LANES(lanes)                                                                                             \
    const Lanes lanes = 0;                                                                                             \
    if (get_local_id(0) != 0)                                                                                          \
    return

#define DEFINE_REDUCTION(name)                                                                                         \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        return value;                                                                                                  \
    }

DEFINE_REDUCTION(lanes_sum)
DEFINE_REDUCTION(lanes_max)
DEFINE_REDUCTION(lanes_or)
DEFINE_REDUCTION(lanes_xor)

INLINE uint lane_id(void)
{
    return 0;
}

INLINE void lanes_sync(void) {}

INLINE void lanes_rejoin(void) {}

INLINE void lanes_sum_apart(Lanes lanes, uint* values, uint count) {}

INLINE bool lanes_any(Lanes lanes, bool value)
{
    return value;
}

INLINE uint lanes_ballot(Lanes lanes, bool value)
{
    return value;
}

INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
    return value;
}

INLINE uint lanes_reserve(Lanes lanes, uint count, uint* total)
{
    *total = count;
    return 0;
}

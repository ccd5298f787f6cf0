// 32 lanes that exchange through local memory, with nothing beyond OpenCL 1.2.
#pragma once

#define LANES 32
#define SHARE_LOOP_HINT _Pragma("unroll 1")

INLINE uint lane_id(void)
{
    return (uint)get_local_id(0);
}

INLINE void lanes_sync(void)
{
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

INLINE void lanes_rejoin(void) {}

INLINE void begin_exchange(Lanes lanes)
{
    if (lane_id() == 0)
        *lanes = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE uint end_exchange(Lanes lanes)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint result = *lanes;
    barrier(CLK_LOCAL_MEM_FENCE);
    return result;
}

// Zero changes none of the results, and most lanes have nothing to add.
#define DEFINE_REDUCTION(name, atomic_operation)                                                                       \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        begin_exchange(lanes);                                                                                         \
        if (value != 0)                                                                                                \
            atomic_operation(lanes, value);                                                                            \
        return end_exchange(lanes);                                                                                    \
    }

DEFINE_REDUCTION(lanes_sum, atomic_add)
DEFINE_REDUCTION(lanes_max, atomic_max)
DEFINE_REDUCTION(lanes_or, atomic_or)
DEFINE_REDUCTION(lanes_xor, atomic_xor)

INLINE bool lanes_any(Lanes lanes, bool value)
{
    return lanes_or(lanes, value) != 0;
}

INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
    if (lane_id() == lane)
        *lanes = value;
    return end_exchange(lanes);
}

INLINE uint lanes_reserve(Lanes lanes, uint count, uint* total)
{
    begin_exchange(lanes);
    const uint offset = atomic_add(lanes, count);
    *total = end_exchange(lanes);
    return offset;
}

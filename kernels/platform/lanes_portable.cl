// 32 lanes that exchange through local memory, with nothing beyond OpenCL 1.2.
//
// The addresses are constants and every lane takes part, so a compiler can turn 32 atomic operations into one
// reduction. That gains more than the barriers that taking turns between several words would save.
#pragma once

#define LANES 32
#define SHARE_LOOP_HINT _Pragma("unroll 1")

// A row of words in which values are combined, all zero between exchanges, and a row for broadcasts.
#define START_LANES(lanes)                                                                                             \
    local uint lanes[2 * LANES] ALIGNED;                                                                               \
    clear_exchange(lanes)

INLINE uint lane_id(void)
{
    return (uint)get_local_id(0);
}

INLINE void lanes_sync(void)
{
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

// Not needed for the result, but it tells the compiler that the lanes are together again.
INLINE void lanes_rejoin(void)
{
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void clear_exchange(Lanes lanes)
{
    lanes[lane_id()] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void end_exchange(Lanes lanes, uint* results, uint count)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_EACH_VALUE (i, count)
        results[i] = lanes[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    clear_exchange(lanes);
}

#define DEFINE_REDUCTION(name, atomic_operation)                                                                       \
    INLINE void name##_each(Lanes lanes, uint* values, uint count)                                                     \
    {                                                                                                                  \
        FOR_EACH_VALUE (i, count)                                                                                      \
            atomic_operation(lanes + i, values[i]);                                                                    \
        end_exchange(lanes, values, count);                                                                            \
    }                                                                                                                  \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        name##_each(lanes, &value, 1);                                                                                 \
        return value;                                                                                                  \
    }

DEFINE_REDUCTION(lanes_sum, atomic_add)
DEFINE_REDUCTION(lanes_max, atomic_max)
DEFINE_REDUCTION(lanes_or, atomic_or)
DEFINE_REDUCTION(lanes_xor, atomic_xor)

INLINE void lanes_sum_apart(Lanes lanes, uint* values, uint count)
{
    FOR_EACH_VALUE (i, count)
        atomic_add(lanes + i, values[i]);
    barrier(CLK_LOCAL_MEM_FENCE);
    values[0] = lanes[lane_id() % count];
    barrier(CLK_LOCAL_MEM_FENCE);
    clear_exchange(lanes);
}

INLINE uint lanes_ballot(Lanes lanes, bool value)
{
    return lanes_or(lanes, (uint)value << lane_id());
}

// Lanes that write at once write the same.
INLINE bool lanes_any(Lanes lanes, bool value)
{
    if (value)
        *lanes = 1;
    uint result;
    end_exchange(lanes, &result, 1);
    return result != 0;
}

INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
    lanes[LANES + lane_id()] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint result = lanes[LANES + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    return result;
}

INLINE uint lanes_reserve(Lanes lanes, uint count, uint* total)
{
    const uint offset = atomic_add(lanes, count);
    end_exchange(lanes, total, 1);
    return offset;
}

// The exchanges of lanes_subgroup.cl, with the sub-group functions of Khronos's extensions or of Intel's.
#pragma once

#ifdef cl_intel_required_subgroup_size
#define WHOLE_SUBGROUP __attribute__((intel_reqd_sub_group_size(LANES)))
#endif

// Intel's compiler for CPUs cannot run a sub-group through a loop with several entries.
#define HIDDEN_FROM_COMPILER(state) sub_group_broadcast((uint)(state), 0)

INLINE uint lane_id(void)
{
    return get_sub_group_local_id();
}

INLINE void lanes_sync(void)
{
    sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
    return sub_group_broadcast(value, lane);
}

INLINE uint from_partner(uint value, uint distance)
{
#ifdef cl_intel_subgroups
    return intel_sub_group_shuffle_xor(value, distance);
#else
    return sub_group_shuffle_xor(value, distance);
#endif
}

INLINE uint lanes_sum(Lanes lanes, uint value)
{
    return sub_group_reduce_add(value);
}

INLINE uint lanes_max(Lanes lanes, uint value)
{
    return sub_group_reduce_max(value);
}

INLINE uint lanes_ballot(Lanes lanes, bool value)
{
#ifdef cl_khr_subgroup_ballot
    return sub_group_ballot(value).x;
#else
    return lanes_sum(lanes, (uint)value << lane_id());
#endif
}

// The broadcast tells the compiler that one register can hold the result for all lanes.
#define DEFINE_REDUCTION(name, operator)                                                                               \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        FOR_EACH_VALUE (step, 5)                                                                                       \
            value = value operator from_partner(value, 1 << step);                                                     \
        return lanes_broadcast(lanes, value, 0);                                                                       \
    }

DEFINE_REDUCTION(lanes_or, |)
DEFINE_REDUCTION(lanes_xor, ^)

// The exchanges of lanes_subgroup.cl, with AMD's built-ins: its OpenCL has no ballot or shuffle.
#pragma once

INLINE uint lane_id(void)
{
    return (uint)get_local_id(0);
}

// The compiler drops the wait, since the group is one wave.
INLINE void lanes_sync(void)
{
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
    return __builtin_amdgcn_readlane(value, __builtin_amdgcn_readfirstlane(lane));
}

INLINE uint lanes_ballot(Lanes lanes, bool value)
{
    enum { NOT_EQUAL = 33 };
    return (uint)__builtin_amdgcn_uicmp(value, 0, NOT_EQUAL);
}

// Operands that an instruction takes from another lane of its row of 16, at no cost.
enum { NEIGHBOUR = 0xB1, OTHER_PAIR = 0x4E, MIRRORED_IN_8 = 0x141, MIRRORED_IN_16 = 0x140 };
#define FROM_ROW(value, pattern) ((uint)__builtin_amdgcn_update_dpp(0, (int)(value), pattern, 0xF, 0xF, true))

INLINE uint from_partner(uint value, uint distance)
{
    return distance == 1   ? FROM_ROW(value, NEIGHBOUR)
           : distance == 2 ? FROM_ROW(value, OTHER_PAIR)
                           : (uint)__builtin_amdgcn_ds_bpermute(4 * (lane_id() ^ distance), value);
}

#define DEFINE_REDUCTION(name, combine)                                                                                \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        value = combine(value, FROM_ROW(value, NEIGHBOUR));                                                            \
        value = combine(value, FROM_ROW(value, OTHER_PAIR));                                                           \
        value = combine(value, FROM_ROW(value, MIRRORED_IN_8));                                                        \
        value = combine(value, FROM_ROW(value, MIRRORED_IN_16));                                                       \
        return combine(lanes_broadcast(lanes, value, 0), lanes_broadcast(lanes, value, 16));                           \
    }

#define ADDED(first, second) ((first) + (second))
#define ORED(first, second) ((first) | (second))
#define XORED(first, second) ((first) ^ (second))

DEFINE_REDUCTION(lanes_sum, ADDED)
DEFINE_REDUCTION(lanes_max, max)
DEFINE_REDUCTION(lanes_or, ORED)
DEFINE_REDUCTION(lanes_xor, XORED)

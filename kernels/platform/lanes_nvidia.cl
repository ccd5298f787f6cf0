// The 32 lanes of one NVIDIA warp, which exchange through registers.
#pragma once

#define LANES 32
#define SHARE_LOOP_HINT _Pragma("unroll 1")
#define START_LANES(lanes) const Lanes lanes = 0

INLINE uint lane_id(void)
{
    return (uint)get_local_id(0);
}

INLINE void lanes_sync(void)
{
    __asm__ volatile("bar.warp.sync -1;" ::: "memory");
}

// Without this the compiler may merge the end of a branch that only some lanes took with the search's own branches.
// It then cannot prove that the lanes stay together, and guards every branch and exchange in the kernel: a fifth more
// code. The sign is BRA.DIV in the disassembly.
INLINE void lanes_rejoin(void)
{
    __asm__ volatile("bar.warp.sync -1;");
}

INLINE uint from_partner(uint value, uint distance)
{
    uint result;
    __asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, -1;" : "=r"(result) : "r"(value), "r"(distance));
    return result;
}

INLINE uint lanes_ballot(Lanes lanes, bool value)
{
    uint result;
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }"
                     : "=r"(result)
                     : "r"((uint)value));
    return result;
}

INLINE bool lanes_any(Lanes lanes, bool value)
{
    return lanes_ballot(lanes, value) != 0;
}

#if NVIDIA_ARCHITECTURE >= 80
#define DEFINE_REDUCTION(name, instruction, combination)                                                               \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        uint result;                                                                                                   \
        __asm__ volatile("redux.sync." instruction " %0, %1, -1;" : "=r"(result) : "r"(value));                        \
        return result;                                                                                                 \
    }
#else
#define DEFINE_REDUCTION(name, instruction, combination)                                                               \
    INLINE uint name(Lanes lanes, uint value)                                                                          \
    {                                                                                                                  \
        for (uint distance = 1; distance < LANES; distance *= 2) {                                                     \
            const uint other = from_partner(value, distance);                                                          \
            value = combination;                                                                                       \
        }                                                                                                              \
        return value;                                                                                                  \
    }
#endif

DEFINE_REDUCTION(lanes_sum, "add.u32", (value + other))
DEFINE_REDUCTION(lanes_max, "max.u32", max(value, other))
DEFINE_REDUCTION(lanes_or, "or.b32", (value | other))
DEFINE_REDUCTION(lanes_xor, "xor.b32", (value ^ other))

// Before architecture 90 the assembler knows that the lanes agree on a reduction, but not on a shuffle. One branch on
// that, and it guards the whole kernel. Before 80 the reductions are shuffles too.
INLINE uint lanes_broadcast(Lanes lanes, uint value, uint lane)
{
#if NVIDIA_ARCHITECTURE >= 80 && NVIDIA_ARCHITECTURE < 90
    return lanes_or(lanes, lane_id() == lane ? value : 0);
#else
    uint result;
    __asm__ volatile("shfl.sync.idx.b32 %0, %1, %2, 31, -1;" : "=r"(result) : "r"(value), "r"(lane));
    return result;
#endif
}

INLINE uint lanes_reserve(Lanes lanes, uint count, uint* total)
{
    uint through_mine = count;
    for (uint distance = 1; distance < LANES; distance *= 2)
        __asm__ volatile("{ .reg .pred p; .reg .b32 v; shfl.sync.up.b32 v|p, %0, %1, 0, -1; @p add.u32 %0, %0, v; }"
                         : "+r"(through_mine)
                         : "r"(distance));
    *total = lanes_sum(lanes, count);
    return through_mine - count;
}

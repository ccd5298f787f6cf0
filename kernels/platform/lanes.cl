// The lanes of a worker, and the few operations by which they exchange values.
//
// A kernel opens with `START_LANES(lanes)`, which declares the handle that the operations take.
//
// Every lane of a worker takes the same path through the search. A function whose name starts with `lanes_`, and any
// function that calls one, must be entered by all lanes, and returns the same value in each unless it says otherwise.
//
//   lanes_sum, lanes_max, lanes_or, lanes_xor, lanes_any   combine one value from each lane
//   lanes_or_each, lanes_xor_each(values, count)           do so in place for up to 32 values, in one exchange
//   lanes_sum_apart(values, count)                         of many lanes, leaves the sum of all `values[i % count]`
//                                                          in lane i's `values[0]`; `count` is 16 or 32
//   lanes_ballot(value)                                    a bit for each lane
//   lanes_broadcast(value, lane)                           one lane's value
//   lanes_reserve(count, &total)                           this lane's offset in a list to which each adds `count`
//   lanes_sync                                             orders the lanes' reads and writes of memory
//   lanes_rejoin                                           marks the end of work that only some lanes did
#pragma once

#include "zugwarp/shared/encoding.h"

#define INLINE ZUGWARP_FUNCTION
#define ALIGNED __attribute__((aligned(16)))

// A word of a record of any type. A compiler may take a write to a plain `uint` to leave fields of other types alone.
typedef uint __attribute__((may_alias)) AnyWord;

// Keeps a function that few nodes run out of a GPU's loop over the nodes, which must fit the instruction cache. Give it
// no pointer to private memory, and let its result steer a branch only through a `lanes_` function. With calls in the
// best-first program, NVIDIA's compiler loses sight of the lanes staying together, and adds a third more code. With
// any, Intel's spills.
#if (defined(BUILD_NVIDIA) || defined(BUILD_PORTABLE)) && !defined(BEST_FIRST) && !defined(cl_intel_subgroups)
#define RARE static __attribute__((noinline))
#else
#define RARE INLINE
#endif

// Marks a large function that uses no lanes. PoCL takes a second longer to compile it inside the search, but Intel's
// runtime for CPUs hangs if it stands apart.
#if defined(POCL_DEVICE_ADDRESS_BITS) && !defined(BUILD_PORTABLE) && !defined(BUILD_SUBGROUP)
#define BULKY static __attribute__((noinline))
#else
#define BULKY INLINE
#endif

// Whether a RARE function that needs many registers must first free those of the search, or the whole loop would spill.
#ifdef BUILD_SUBGROUP
#define SPARES_REGISTERS true
#else
#define SPARES_REGISTERS false
#endif

// Unrolled, so that the values of an exchange stay in registers.
#define FOR_EACH_VALUE(i, count) _Pragma("unroll") for (uint i = 0; i < (count); ++i)

// The local memory through which the portable build combines values.
typedef local uint* Lanes;

#if defined(BUILD_NVIDIA)
#include "platform/lanes_nvidia.cl"
#elif defined(BUILD_SUBGROUP)
#include "platform/lanes_subgroup.cl"
#elif defined(BUILD_PORTABLE)
#include "platform/lanes_portable.cl"
#else
#include "platform/lanes_one.cl"
#endif

#ifndef BUILD_PORTABLE
#define DEFINE_EACH(name, reduction)                                                                                   \
    INLINE void name(Lanes lanes, uint* values, uint count)                                                            \
    {                                                                                                                  \
        FOR_EACH_VALUE (i, count)                                                                                      \
            values[i] = reduction(lanes, values[i]);                                                                   \
    }

DEFINE_EACH(lanes_or_each, lanes_or)
DEFINE_EACH(lanes_xor_each, lanes_xor)
#endif

#if defined(BUILD_NVIDIA) && NVIDIA_ARCHITECTURE >= 80
// A sum over the lanes is one instruction here.
INLINE void lanes_sum_apart(Lanes lanes, uint* values, uint count)
{
    FOR_EACH_VALUE (i, count)
        values[i] = lanes_sum(lanes, values[i]);
    FOR_EACH_VALUE (step, 5) {
        const uint distance = LANES / 2 >> step;
        FOR_EACH_VALUE (i, LANES / 2)
            if (i < distance && distance < count)
                values[i] = (lane_id() & distance) != 0 ? values[i + distance] : values[i];
    }
}
#elif defined(BUILD_NVIDIA) || defined(BUILD_SUBGROUP)
// At each step a lane gives half of its values to a partner, and takes the partner's share of the other half.
INLINE void lanes_sum_apart(Lanes lanes, uint* values, uint count)
{
    FOR_EACH_VALUE (step, 5) {
        const uint distance = LANES / 2 >> step;
        const bool keeps_upper = (lane_id() & distance) != 0;
        FOR_EACH_VALUE (i, LANES / 2) {
            if (i < distance && distance < count) {
                const uint lower = values[i];
                const uint upper = values[i + distance];
                values[i] = (keeps_upper ? upper : lower) + from_partner(keeps_upper ? lower : upper, distance);
            }
        }
    }
    if (count < LANES)
        values[0] += from_partner(values[0], LANES / 2);
}
#endif

// For a value that all lanes share. A compiler that knows a state machine's state jumps into the middle of its loop.
// And Intel's takes what follows from whether a move is tactical for each lane's own, and then spills kilobytes.
#ifndef HIDDEN_FROM_COMPILER
#define HIDDEN_FROM_COMPILER(state) (state)
#endif

#ifndef WHOLE_SUBGROUP
#define WHOLE_SUBGROUP
#endif
#define WORKER_KERNEL kernel __attribute__((reqd_work_group_size(LANES, 1, 1))) WHOLE_SUBGROUP

// NVIDIA's assembler ignores the limit on registers where the size of a work-group is given.
#ifdef BUILD_NVIDIA
#define LARGE_WORKER_KERNEL kernel
// Intel's runtime for CPUs would take minutes to turn this one's lanes into vectors.
#elif defined(BUILD_PORTABLE) && defined(BEST_FIRST) && defined(cl_intel_vec_len_hint)
#define LARGE_WORKER_KERNEL WORKER_KERNEL __attribute__((intel_vec_len_hint(1)))
#else
#define LARGE_WORKER_KERNEL WORKER_KERNEL
#endif

// A lane keeps what belongs to its slots in private arrays of MY_SLOTS elements: in a register if it has one slot.
#define MY_SLOTS (SLOTS / LANES)
#define FOR_MY_SLOTS(i) for (uint i = 0; i < MY_SLOTS; ++i)

// Lets one lane stop early. Many lanes go on to the last slot, which costs them less than a branch.
#define FOR_MY_SLOTS_BELOW(i, count) for (uint i = 0; i < (LANES == 1 ? (count) : MY_SLOTS); ++i)

// Deals out the indices below `count`. A lane always gets the same ones, so it can read back its writes unsynced.
#define FOR_MY_SHARE(i, count) SHARE_LOOP_HINT for (uint i = lane_id(); i < (uint)(count); i += LANES)

// The same, but in whole rounds that all lanes enter: indices run on to the next multiple of LANES.
#define FOR_MY_ROUNDS(i, count)                                                                                        \
    SHARE_LOOP_HINT for (uint first = 0, i = lane_id(); first < (uint)(count); first += LANES, i += LANES)

// The same for a count above 0, which spares a test.
#define FOR_SOME_ROUNDS(i, count)                                                                                      \
    SHARE_LOOP_HINT for (uint first = 0, i = lane_id(), goes_on = true; goes_on;                                       \
                         first += LANES, i += LANES, goes_on = first < (uint)(count))

INLINE uint my_slot(uint i)
{
    return lane_id() * MY_SLOTS + i;
}

// The lane that writes what all lanes agree on.
INLINE bool is_leader(void)
{
    return lane_id() == 0;
}

INLINE uint lanes_slot(Lanes lanes, const uint* slots, uint slot)
{
    return lanes_broadcast(lanes, slots[slot % MY_SLOTS], slot / MY_SLOTS);
}

// A 64-bit value as two of the values of an exchange, and back.
#define HALVES(value) (uint)(value), (uint)((value) >> 32)

INLINE ulong joined(const uint* halves)
{
    return upsample(halves[1], halves[0]);
}

INLINE ulong lanes_or64(Lanes lanes, ulong value)
{
    uint halves[] = {HALVES(value)};
    lanes_or_each(lanes, halves, 2);
    return joined(halves);
}

// Exact while the values are below 2^56.
INLINE ulong lanes_sum64(Lanes lanes, ulong value)
{
    const ulong low = lanes_sum(lanes, (uint)value & 0xFFFFF);
    const ulong middle = lanes_sum(lanes, (uint)(value >> 20) & 0xFFFFF);
    const ulong high = lanes_sum(lanes, (uint)(value >> 40));
    return low + (middle << 20) + (high << 40);
}

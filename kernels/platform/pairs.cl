// Arithmetic on 16-bit numbers packed two to a word.
//
// The low number of a pair is kept with 0x8000 added, so that it is never negative and never borrows from the high
// one. Plain 32-bit additions then work on both at once, on any device.
#pragma once

#include "platform/device.cl"

#define PAIR_OFFSET 0x8000U

// What a lane handles at a time: the pairs, a weight for each number, and running sums.
#if LANES == 1
typedef uint8 Pairs;
typedef char16 PairWeights;
typedef int8 PairSums;
#else
typedef uint4 Pairs;
typedef char8 PairWeights;
typedef int4 PairSums;
#endif

#if defined(BUILD_NVIDIA) && NVIDIA_ARCHITECTURE >= 61

// The squares of both numbers, clipped to 0..255 first.
INLINE uint clipped_squares(uint pair)
{
    uint clipped;
#if NVIDIA_ARCHITECTURE >= 90
    // A known offset would be put into a register anew for each pair.
    __asm__("{ add.s16x2 %0, %1, %2; min.s16x2.relu %0, %0, %3; }"
            : "=r"(clipped)
            : "r"(pair), "r"(PAIR_OFFSET * (uint)hidden_one()), "r"(0x00FF00FF));
#else
    clipped = clamp((int)(pair & 0xFFFF) - (int)PAIR_OFFSET, 0, 255) | clamp((int)pair >> 16, 0, 255) << 16;
#endif
    // Each product has one of the squares in its own half.
    uint squares;
    __asm__("prmt.b32 %0, %1, %2, 0x7610;" : "=r"(squares) : "r"(clipped * clipped), "r"(clipped * (clipped >> 16)));
    return squares;
}

INLINE int add_two_pairs(int sum, uint first, uint second, uint weights)
{
    __asm__("dp2a.lo.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(clipped_squares(first)), "r"(weights));
    __asm__("dp2a.hi.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(clipped_squares(second)), "r"(weights));
    return sum;
}

INLINE PairSums add_weighted_squares(PairSums sums, Pairs pairs, global const PairWeights* weights)
{
    const uint2 bytes = *(global const uint2*)weights;
    sums.x = add_two_pairs(sums.x, pairs.x, pairs.y, bytes.x);
    sums.y = add_two_pairs(sums.y, pairs.z, pairs.w, bytes.y);
    return sums;
}

#elif LANES == 1

// Adds weight * clamp(number, 0, 255)^2 for each number. The first product fits 16 bits.
INLINE PairSums add_weighted_squares(PairSums sums, Pairs pairs, global const PairWeights* weights)
{
    const short16 clipped = clamp(as_short16(pairs ^ PAIR_OFFSET), (short)0, (short)255);
    const short16 weighted = clipped * convert_short16(*weights);
    return sums + (convert_int8(weighted.even) * convert_int8(clipped.even) +
                   convert_int8(weighted.odd) * convert_int8(clipped.odd));
}

#else

INLINE PairSums add_weighted_squares(PairSums sums, Pairs pairs, global const PairWeights* weights)
{
    // In this order a GPU may clip with one instruction. Oclgrind misreads scalar bounds.
    const int4 low = max(min(as_int4(pairs & 0xFFFFU) - (int)PAIR_OFFSET, (int4)255), (int4)0);
    const int4 high = max(min(as_int4(pairs) >> 16, (int4)255), (int4)0);
    const int8 factors = convert_int8(*weights);
    return sums + low * low * factors.even + high * high * factors.odd;
}

#endif

INLINE uint total_of(PairSums sums)
{
#if LANES == 1
    const uint4 quarters = as_uint4(sums.lo) + as_uint4(sums.hi);
#else
    const uint4 quarters = as_uint4(sums);
#endif
    return quarters.x + quarters.y + quarters.z + quarters.w;
}

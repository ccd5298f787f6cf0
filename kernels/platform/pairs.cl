// The network's arithmetic, on bytes packed four to a word and 16-bit numbers packed two to a word.
//
// The low number of a pair is kept with 0x8000 added, so that it is never negative and never borrows from the high
// one. Plain 32-bit additions then work on both at once, on any device.
#pragma once

#include "platform/device.cl"
#include "zugwarp/shared/network.h"

#define PAIR_OFFSET 0x8000U

// What a lane handles at a time. The one lane of a CPU takes eight words side by side, in a vector register.
#if LANES == 1
typedef uint8 Word;
#else
typedef uint Word;
#endif

// A GPU reads this with one instruction.
typedef struct ALIGNED {
    Word words[4];
} Quad;

// Where words are then taken apart into bytes, a compiler would read each word of a plain copy by itself.
INLINE Quad read_quad(global const Quad* quad)
{
#if LANES == 1
    return *quad;
#else
    const uint4 words = *(global const uint4*)quad;
    const Quad copy = {{words.x, words.y, words.z, words.w}};
    return copy;
#endif
}

// One number of a pair, times a factor below 128.
INLINE uint scaled_number(uint pair, bool is_high, uint factor)
{
#if defined(BUILD_NVIDIA) && NVIDIA_ARCHITECTURE >= 61
    if (is_high)
        __asm__("dp2a.lo.s32.s32 %0, %0, %1, 0;" : "+r"(pair) : "r"(factor << 8));
    else
        __asm__("dp2a.lo.u32.u32 %0, %0, %1, %2;" : "+r"(pair) : "r"(factor), "r"(-PAIR_OFFSET * factor));
    return pair;
#else
    return (is_high ? (uint)((int)pair >> 16) : (pair & 0xFFFF) - PAIR_OFFSET) * factor;
#endif
}

#if defined(BUILD_NVIDIA) && NVIDIA_ARCHITECTURE >= 61
#include "platform/pairs_nvidia.cl"
#elif LANES == 1
#include "platform/pairs_one.cl"
#else
#include "platform/pairs_portable.cl"
#endif

// Each of those files has:
//
//   odd_bytes(word)                         its second and fourth byte, as a pair without the offset
//   products(a, b, c, d)                    each pair as a byte: its numbers, clipped to 0..127, multiplied, rounded
//   add_dots(sum, bytes, weights)           adds four bytes below 128, each times its signed weight
//   add_squares(sum, even, odd, weights)    the same for the squares of two pairs' numbers, clipped to 0..255; the
//                                           weights are for `even`'s low one, `odd`'s, and then their high ones
//   between_zero_and(word, highest)         a signed word, clipped
//   total_of(word)                          the sum of the words that stand side by side

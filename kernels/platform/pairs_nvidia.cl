// The operations of pairs.cl, with NVIDIA's instructions for bytes and pairs.
#pragma once

// The bytes of two words that the selector's four digits name.
INLINE uint picked_bytes(uint first, uint second, uint selector)
{
    uint result;
    __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(first), "r"(second), "r"(selector));
    return result;
}

INLINE uint clipped(uint pair, uint highest)
{
#if NVIDIA_ARCHITECTURE >= 90
    // A known offset would be put into a register anew for each pair.
    __asm__("{ add.s16x2 %0, %0, %1; min.s16x2.relu %0, %0, %2; }"
            : "+r"(pair)
            : "r"(PAIR_OFFSET * (uint)hidden_one()), "r"(highest * 0x10001));
    return pair;
#else
    return clamp((int)(pair & 0xFFFF) - (int)PAIR_OFFSET, 0, (int)highest) | clamp((int)pair >> 16, 0, (int)highest)
                                                                                 << 16;
#endif
}

INLINE Word odd_bytes(Word word)
{
    return picked_bytes(word, 0, 0x4341);
}

// The square of a pair has twice the product of its numbers in its high half.
INLINE uint product_in_top_byte(uint pair)
{
    const uint factors = clipped(pair, BYTE_ONE);
    return factors * factors + (1 << 23);
}

INLINE Word products(Word a, Word b, Word c, Word d)
{
    return picked_bytes(picked_bytes(product_in_top_byte(a), product_in_top_byte(b), 0x73),
                        picked_bytes(product_in_top_byte(c), product_in_top_byte(d), 0x73), 0x5410);
}

INLINE Word add_dots(Word sum, Word bytes, Word weights)
{
    __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(bytes), "r"(weights));
    return sum;
}

// A pair times itself has the low number's square in its low half, and times its high number the other in its high one.
INLINE Word add_squares(Word sum, Word even, Word odd, Word weights)
{
    const uint a = clipped(even, SHALLOW_ONE);
    const uint b = clipped(odd, SHALLOW_ONE);
    const uint lows = picked_bytes(a * a, b * b, 0x5410);
    const uint highs = picked_bytes(a * (a >> 16), b * (b >> 16), 0x7632);
    __asm__("dp2a.lo.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(lows), "r"(weights));
    __asm__("dp2a.hi.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(highs), "r"(weights));
    return sum;
}

INLINE Word between_zero_and(Word word, int highest)
{
    return max(min((int)word, highest), 0);
}

INLINE uint total_of(Word word)
{
    return word;
}

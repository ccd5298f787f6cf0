// The operations of pairs.cl, in plain OpenCL for a GPU.
#pragma once

// In this order a GPU may clip with one instruction.
INLINE int clipped_low(uint pair, int highest)
{
    return max(min((int)(pair & 0xFFFF) - (int)PAIR_OFFSET, highest), 0);
}

INLINE int clipped_high(uint pair, int highest)
{
    return max(min((int)pair >> 16, highest), 0);
}

INLINE int signed_byte(uint word, uint index)
{
    return (int)(word << (24 - 8 * index)) >> 24;
}

INLINE Word odd_bytes(Word word)
{
    return word >> 8 & 0x00FF00FF;
}

INLINE uint product(uint pair)
{
    return (clipped_low(pair, BYTE_ONE) * clipped_high(pair, BYTE_ONE) + (1 << (BYTE_BITS - 1))) >> BYTE_BITS;
}

INLINE Word products(Word a, Word b, Word c, Word d)
{
    return product(a) | product(b) << 8 | product(c) << 16 | product(d) << 24;
}

// In this form NVIDIA's compiler makes one instruction of it. With shifts or with vectors' products it needs over ten.
INLINE Word add_dots(Word sum, Word bytes, Word weights)
{
    const char4 first = as_char4(bytes);
    const char4 second = as_char4(weights);
    return (int)sum + first.x * second.x + first.y * second.y + first.z * second.z + first.w * second.w;
}

INLINE Word add_squares(Word sum, Word even, Word odd, Word weights)
{
    FOR_EACH_VALUE (i, 4) {
        const uint pair = i % 2 == 0 ? even : odd;
        const int number = i < 2 ? clipped_low(pair, SHALLOW_ONE) : clipped_high(pair, SHALLOW_ONE);
        sum += number * number * signed_byte(weights, i);
    }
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

// The operations of pairs.cl, on a CPU's vectors.
#pragma once

INLINE short16 clipped(Word pairs, short highest)
{
    return clamp(as_short16(pairs ^ PAIR_OFFSET), (short)0, highest);
}

// The products of the numbers, added in twos.
INLINE Word multiply_pairs(short16 first, short16 second)
{
#ifdef __AVX2__
    return as_uint8(__builtin_ia32_pmaddwd256(first, second));
#else
    return as_uint8(convert_int8(first.even) * convert_int8(second.even) +
                    convert_int8(first.odd) * convert_int8(second.odd));
#endif
}

INLINE short16 signed_even_bytes(Word word)
{
    return as_short16(as_ushort16(word) << 8) >> 8;
}

INLINE Word odd_bytes(Word word)
{
    return as_uint8(as_ushort16(word) >> 8);
}

// The products of two pairs, as a pair.
INLINE Word paired_products(Word first, Word second)
{
    const Word a = as_uint8(clipped(first, BYTE_ONE));
    const Word b = as_uint8(clipped(second, BYTE_ONE));
    const ushort16 product = as_ushort16((a & 0xFFFF) | b << 16) * as_ushort16(a >> 16 | (b & 0xFFFF0000));
    return as_uint8((product + (ushort)(1 << (BYTE_BITS - 1))) >> BYTE_BITS);
}

INLINE Word products(Word a, Word b, Word c, Word d)
{
    return paired_products(a, c) | paired_products(b, d) << 8;
}

INLINE Word add_dots(Word sum, Word bytes, Word weights)
{
#ifdef __AVX2__
    typedef char Bytes __attribute__((vector_size(32)));
    const short16 twos = __builtin_ia32_pmaddubsw256(__builtin_astype(bytes, Bytes), __builtin_astype(weights, Bytes));
#else
    const short16 twos = signed_even_bytes(bytes) * signed_even_bytes(weights) +
                         as_short16(odd_bytes(bytes)) * (as_short16(weights) >> 8);
#endif
    return sum + multiply_pairs(twos, (short16)1);
}

// A number times its weight fits 16 bits.
INLINE Word add_squares(Word sum, Word even, Word odd, Word weights)
{
    const short16 a = clipped(even, SHALLOW_ONE);
    const short16 b = clipped(odd, SHALLOW_ONE);
    return sum + multiply_pairs(a * signed_even_bytes(weights), a) + multiply_pairs(b * (as_short16(weights) >> 8), b);
}

INLINE Word between_zero_and(Word word, int highest)
{
    return as_uint8(clamp(as_int8(word), 0, highest));
}

INLINE uint total_of(Word word)
{
    const uint4 halves = word.lo + word.hi;
    return halves.x + halves.y + halves.z + halves.w;
}

// Operations on 64 bits, in the form that each kind of device does best.
#pragma once

#include "platform/lanes.cl"

INLINE uint highest_bit(uint bits)
{
#ifdef BUILD_NVIDIA
    __asm__("bfind.u32 %0, %0;" : "+r"(bits)); // The compiler would subtract twice.
    return bits;
#else
    return 31 - clz(bits);
#endif
}

INLINE uint size_of(ulong set)
{
    return LANES == 1 ? (uint)popcount(set) : popcount((uint)set) + popcount((uint)(set >> 32));
}

#ifdef BUILD_NVIDIA

// The compiler would make a 64-bit mask, at twice the cost.
INLINE uint bit_at(ulong bits, uint index)
{
    uint found;
    __asm__("{ .reg .b64 rest; shr.u64 rest, %1, %2; cvt.u32.u64 %0, rest; and.b32 %0, %0, 1; }"
            : "=r"(found)
            : "l"(bits), "r"(index));
    return found;
}

// The table's first byte must be 0.
INLINE uint byte_at(ulong table, uint index)
{
    __asm__("prmt.b32 %0, %1, %2, %0;" : "+r"(index) : "r"((uint)table), "r"((uint)(table >> 32)));
    return index;
}

INLINE ulong reversed(ulong bits)
{
    __asm__("brev.b64 %0, %0;" : "+l"(bits));
    return bits;
}

// The bits of `line` from `origin`, which is not one of them, out to the nearest bit of `blockers` on either side.
// A subtraction flips the bits up to the next blocker, and in reversed bits those down to it.
INLINE ulong spread(ulong line, ulong blockers, uint origin)
{
    blockers &= line;
    return line & ((blockers - (1UL << origin)) ^ reversed(reversed(blockers) - reversed(1UL << origin)));
}

#else

// A shift to the right would be turned into a 64-bit mask, which costs a GPU more.
INLINE uint bit_at(ulong bits, uint index)
{
    return (long)(bits << (63 ^ index)) < 0;
}

INLINE uint byte_at(ulong table, uint index)
{
    return table >> 8 * index & 0xFF;
}

// Subtracting the nearest blocker below from the blockers above flips exactly the bits from the one to the other.
INLINE ulong spread(ulong line, ulong blockers, uint origin)
{
    const ulong below = (1UL << origin) - 1;
    const ulong nearest_below = 0x8000000000000000UL >> clz((line & blockers & below) | 1);
    const ulong above = line & blockers & ~below;
    return line & (above ^ (above - nearest_below));
}

#endif

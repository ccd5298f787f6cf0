// Lets the headers of this folder compile both as C++ and as OpenCL C. They use OpenCL's type names.
#pragma once

#ifndef __cplusplus

#define ZUGWARP_SHARED_BEGIN
#define ZUGWARP_SHARED_END
// A call that is not inlined would force a worker's state out of registers. Oclgrind cannot run what inlining leaves.
#ifdef SIMULATED
#define ZUGWARP_FUNCTION static
#else
#define ZUGWARP_FUNCTION static inline __attribute__((always_inline))
#endif
#define ZUGWARP_GLOBAL global

// Loops that few nodes run are not worth room in a GPU's instruction cache.
#define ROLLED_FOR _Pragma("unroll 1") for
#define ROLLED_WHILE _Pragma("unroll 1") while

ZUGWARP_FUNCTION uint count_bits(ulong bits)
{
    return (uint)popcount(bits);
}

#else

#include <bit>
#include <cstdint>

#define ZUGWARP_SHARED_BEGIN namespace zugwarp::shared {
#define ZUGWARP_SHARED_END }
#define ZUGWARP_FUNCTION constexpr
#define ZUGWARP_GLOBAL
#define ROLLED_FOR for
#define ROLLED_WHILE while

namespace zugwarp::shared {
using uchar = std::uint8_t;
using ushort = std::uint16_t;
using uint = std::uint32_t;
using ulong = std::uint64_t;

constexpr uint count_bits(ulong bits)
{
    return static_cast<uint>(std::popcount(bits));
}
} // namespace zugwarp::shared

#endif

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

#else

#include <cstdint>

#define ZUGWARP_SHARED_BEGIN namespace zugwarp::shared {
#define ZUGWARP_SHARED_END }
#define ZUGWARP_FUNCTION constexpr

namespace zugwarp::shared {
using ushort = std::uint16_t;
using uint = std::uint32_t;
using ulong = std::uint64_t;
} // namespace zugwarp::shared

#endif

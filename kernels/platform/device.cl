// What a device offers beyond lanes: a cycle counter, and control over its caches.
#pragma once

#include "platform/lanes.cl"

// A 1 that the compiler cannot know: every launch has one dimension.
INLINE size_t hidden_one(void)
{
    return get_num_groups(1);
}

// Makes the compiler keep a pointer to global memory, which it would otherwise work out again at every use.
#if defined(BUILD_NVIDIA)
#define KEEP_POINTER(pointer) __asm__("" : "+l"(pointer))
// AMD's compiler would take 24 more registers, and Intel's would spill.
#elif defined(BUILD_PORTABLE) && !defined(__AMDGCN__) && !defined(cl_intel_subgroups)
#define KEEP_POINTER(pointer) pointer = (global void*)max((size_t)(pointer), hidden_one())
#else
#define KEEP_POINTER(pointer)
#endif

// The same for the place of a worker's local memory, which NVIDIA's assembler would ask for again. All lanes enter.
INLINE local void* kept_local(Lanes lanes, local void* pointer)
{
#ifdef BUILD_NVIDIA
    return (local void*)(size_t)lanes_or(lanes, (uint)(size_t)pointer);
#else
    return pointer;
#endif
}

// Keeps the sums that give an index in 32 bits, where the compiler would widen each of them to the size of an address.
INLINE uint narrow(uint index)
{
#ifdef BUILD_NVIDIA
    __asm__("" : "+r"(index));
#endif
    return index;
}

// One instruction on NVIDIA's GPUs, where the compiler would make two or three.
INLINE int plus_if(bool condition, int sum, int amount)
{
#ifdef BUILD_NVIDIA
    __asm__("{ .reg .pred p; setp.ne.u32 p, %1, 0; @p add.s32 %0, %0, %2; }"
            : "+r"(sum)
            : "r"((uint)condition), "r"(amount));
    return sum;
#else
    return sum + (condition ? amount : 0);
#endif
}

#ifdef BUILD_NVIDIA

// Reads past the multiprocessor's own cache, which does not see other workers' writes.
INLINE uint4 load_fresh(global const uint4* address)
{
    uint x, y, z, w;
    __asm__ volatile("ld.global.cg.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                     : "l"(address)
                     : "memory");
    return (uint4)(x, y, z, w);
}

#else

INLINE uint4 load_fresh(global const uint4* address)
{
    return *(volatile global const uint4*)address;
}

#endif

#ifdef PROFILE

// This lane's clock cycles, or 0 where no counter is known. It wraps, so only differences mean anything.
INLINE uint cycle_count(void)
{
    uint now = 0;
#if defined(NVIDIA_ARCHITECTURE)
    __asm__ volatile("mov.u32 %0, %%clock;" : "=r"(now));
#elif defined(__x86_64__) && defined(__clang__)
    now = (uint)__builtin_readcyclecounter();
#endif
    return now;
}

#endif

// A read that is started early. A GPU goes on working while it loads a register, but a CPU soon runs out of room to,
// and only fetches the cache line.
#if LANES == 1

typedef global const uint4* EarlyRead;

INLINE EarlyRead start_read(global const uint4* address)
{
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__)) // Compilers that go through SPIR-V fail on it.
    __builtin_prefetch((const void*)(size_t)address);                   // PoCL ignores the standard `prefetch`.
#endif
    return address;
}

INLINE uint4 finish_read(EarlyRead read)
{
    return load_fresh(read);
}

#else

typedef uint4 EarlyRead;

INLINE EarlyRead start_read(global const uint4* address)
{
    return load_fresh(address);
}

INLINE uint4 finish_read(EarlyRead read)
{
    return read;
}

#endif

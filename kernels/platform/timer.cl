// The time by which workers end a slice together, without waiting for each other. All lanes enter these.
#pragma once

#include "platform/lanes.cl"

// A word that all workers share, where the device has no clock.
typedef global uint* Timer;

#if defined(BUILD_NVIDIA)

// Nanoseconds. It wraps, so only differences mean anything.
INLINE uint lanes_clock(Lanes lanes, Timer timer)
{
    uint now;
    __asm__ volatile("mov.u32 %0, %%globaltimer_lo;" : "=r"(now));
    return lanes_broadcast(lanes, now, 0);
}

INLINE void call_time(Timer timer, uint start) {}

#elif LANES > 1

// OpenCL has no timer. Time stands still until one worker has spent its nodes, and then leaps past any slice's end.
// Workers that the device starts only after that have a slice of their own.
enum { TIME_LEAP = 1 << 30 };

INLINE uint lanes_clock(Lanes lanes, Timer timer)
{
    return lanes_broadcast(lanes, is_leader() ? atomic_or(timer, 0U) : 0, 0);
}

// Ends the slice of all who began at `start`.
INLINE void call_time(Timer timer, uint start)
{
    if (is_leader())
        atomic_cmpxchg(timer, start, start + TIME_LEAP);
}

#else

// A CPU runs its workers in turn, so each gets all of its nodes.
INLINE uint lanes_clock(Lanes lanes, Timer timer)
{
    return 0;
}

INLINE void call_time(Timer timer, uint start) {}

#endif

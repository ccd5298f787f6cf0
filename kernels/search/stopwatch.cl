// Times the stages of a node, in a program built with PROFILE. In any other it is nothing at all.
#pragma once

#include "platform/device.cl"
#include "zugwarp/shared/profile.h"

#ifdef PROFILE

// Stage `s` is counted in slot `s`, so that a GPU needs two registers for all of them.
typedef struct {
    uint last_reading;
    uint cycles[MY_SLOTS];
    uint visits[MY_SLOTS];
} Stopwatch;

INLINE void start_stopwatch(Stopwatch* watch)
{
    FOR_MY_SLOTS (i)
        watch->cycles[i] = watch->visits[i] = 0;
    watch->last_reading = cycle_count();
}

INLINE void end_stage(Stopwatch* watch, uint stage, bool is_over)
{
    const uint now = cycle_count();
    const bool is_mine = lane_id() == stage / MY_SLOTS;
    watch->cycles[stage % MY_SLOTS] += is_mine ? now - watch->last_reading : 0;
    watch->visits[stage % MY_SLOTS] += is_mine & is_over;
    watch->last_reading = now;
}

INLINE void book_stopwatch(const Stopwatch* watch, global Profile* profile)
{
    FOR_MY_SLOTS (i)
        if (my_slot(i) < STAGE_COUNT) {
            profile->cycles[my_slot(i)] += watch->cycles[i];
            profile->visits[my_slot(i)] += watch->visits[i];
        }
    lanes_rejoin();
}

#define WHEN_PROFILING(statement) statement

#else

#define WHEN_PROFILING(statement)

#endif

// Charges the time since the last stage ended to this one.
#define END_STAGE(search, name) WHEN_PROFILING(end_stage(&(search)->stopwatch, STAGE_##name, true))

// The same without counting a visit.
#define PAUSE_STAGE(search, name) WHEN_PROFILING(end_stage(&(search)->stopwatch, STAGE_##name, false))

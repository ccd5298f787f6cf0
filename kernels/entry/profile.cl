// The entry point that collects the stopwatches' counts.
#pragma once

#include "search/worker.cl"

#ifdef PROFILE

// Sums what `count` workers have counted, and sets them back to zero. Takes one work-group.
WORKER_KERNEL void take_profile(global Worker* workers, uint count, global Profile* total)
{
    FOR_MY_SHARE (stage, STAGE_COUNT) {
        total->cycles[stage] = total->visits[stage] = 0;
        for (uint i = 0; i < count; ++i) {
            global Profile* own = &workers[i].profile;
            total->cycles[stage] += own->cycles[stage];
            total->visits[stage] += own->visits[stage];
            own->cycles[stage] = own->visits[stage] = 0;
        }
    }
}

#endif

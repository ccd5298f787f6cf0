// What the host is told of a team's search.
#pragma once

#include "entry/worker_memory.cl"
#include "search/lines.cl"

// Writes all but `hashfull`. All lanes enter.
INLINE void write_report(Lanes lanes, global const Root* root, global const Worker* workers,
                         global const WorkerMemory* stacks, global Report* report)
{
    const uint best = best_worker(lanes, workers, root);
    const ulong nodes = team_nodes(lanes, workers, root);
    const ulong hits = team_tablebase_hits(lanes, workers, root);
    global const Line* line = &workers[best].line;
    const uint count = line->depth == 0 ? 0 : line->is_lower_bound ? 1 : root->searchers.lines;
    for (uint i = 0; i < count; ++i)
        COPY_RECORD(report->lines + i, i == 0 ? line : stacks[best].stack.lines + i);
    if (is_leader()) {
        report->nodes = nodes;
        report->tablebase_hits = hits;
        report->serial = root->serial;
        report->finished = team_has_finished(workers, root);
        report->line_count = count;
    }
}

// What the host is told of a team's search. All lanes enter these.
#pragma once

#include "entry/gathering.cl"
#include "search/vote.cl"

INLINE void write_counts(Lanes lanes, global const Root* root, global const Worker* workers, global Report* report)
{
    const ulong nodes = team_nodes(lanes, workers, root);
    const ulong hits = team_tablebase_hits(lanes, workers, root);
    if (is_leader()) {
        report->nodes = nodes;
        report->tablebase_hits = hits;
        report->serial = root->serial;
        report->finished = team_has_finished(workers, root);
    }
    lanes_rejoin();
}

// Writes the lines of the elected worker, with the depth of the `best_worker`, and returns their number.
INLINE uint write_lines(Lanes lanes, global const Root* root, global const Worker* workers,
                        global const WorkerMemory* stacks, global Report* report)
{
    const uint best = best_worker(lanes, workers, root);
    global const Line* line = &workers[best].line;
    const uint count = line->depth == 0 ? 0 : line->is_lower_bound ? 1 : root->searchers.lines;
    const uint elected = elected_worker(lanes, workers, root, best);
    copy_set(report, workers + elected, &stacks[elected].stack, count);
    if (is_leader()) {
        report->line_count = count;
        report->depth = line->depth;
    }
    lanes_rejoin();
    return count;
}

// A team that shares out its lines needs this after every slice, and with the same report each time.
INLINE void update_lines(Lanes lanes, global Root* root, global const Worker* workers,
                         global const WorkerMemory* stacks, global Report* report)
{
    if (root->leading_count != 0)
        gather_lines(lanes, root, workers, stacks, report);
    else if (write_lines(lanes, root, workers, stacks, report) > 1 && may_divide(&root->searchers))
        announce_lines(root, report);
    lanes_sync();
}

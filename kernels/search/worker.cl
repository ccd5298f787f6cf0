// What a worker keeps between slices besides its stack, and all that others read of it.
#pragma once

#include "chess/make_move.cl"
#include "search/stopwatch.cl"

// A worker's task is 0 while it searches whole sets of lines. Otherwise it is the one move to search, or has this bit.
#define TASK_OF_REST 0x80000000U

typedef struct ALIGNED {
    uint serial;
    uint finished;
    ulong nodes;
    ulong nanoseconds;
    ulong tablebase_hits;
    uint height;
    int seldepth;
    int iteration;
    int whole_plies;
    int window;
    int alpha;
    int beta;
    uint drafted;       // How many lines this iteration has found.
    uint expected_move; // Of the next one.
    uint task;
    uint root_move; // That it was below when the slice ended, if it chooses among the root's moves.
    struct {
        uint subtrees;
        uint ticket;
    } perft;
    uint timer;     // The first worker's is the device's.
    uint line_time; // Its nodes when it showed the line, as `coarse_count` gives them.
    uint line_task; // The task that gave the line. A tree's lead has `TASK_OF_REST` for a move from the root's rest.
    Line line;      // The best of its lines, or a newer guess at it.
#ifdef PROFILE
    Profile profile;
#endif
} Worker;

INLINE void reset_worker(global Worker* worker, global const Root* root)
{
    worker->serial = root->serial;
    worker->finished = false;
    worker->nodes = worker->tablebase_hits = 0;
    worker->nanoseconds = 0;
    worker->drafted = worker->expected_move = worker->root_move = 0;
    worker->task = worker->line_task = 0;
    worker->line.depth = worker->line_time = 0;
}

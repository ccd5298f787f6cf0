// Runs a worker's search for one launch. It stops only between nodes, and the next launch goes on exactly there.
#pragma once

#include "search/iteration.cl"
#include "search/visit.cl"

INLINE void resume_search(Search* search)
{
    global const Worker* worker = search->worker;
    search->height = worker->height;
    search->iteration = worker->iteration;
    search->whole_plies = worker->whole_plies;
    search->seldepth = worker->seldepth;
    load_frame(search);
}

INLINE void suspend_search(Search* search, bool is_over, uint nanoseconds)
{
    global Worker* worker = search->worker;
    global const Budget* budget = &search->root->searchers.budget;
    lanes_sync();
    if (is_leader()) {
        worker->height = search->height;
        worker->root_move = is_in_sub_team(search) ? 0 : play_move(search->stack->frames[0].node.play);
        worker->iteration = search->iteration;
        worker->whole_plies = search->whole_plies;
        worker->seldepth = search->seldepth;
        worker->nodes += search->nodes;
        worker->nanoseconds += nanoseconds;
        const bool is_spent = worker->nodes >= budget->nodes || worker->nanoseconds >= budget->nanoseconds;
        worker->finished = is_over || (is_spent && search->iteration > 1);
    }
}

// A slice's share of what is left of a budget. One that is spent still allows the first iteration to end.
INLINE uint allowance(uint slice, ulong budget, ulong used)
{
    return used < budget ? (uint)min((ulong)slice, budget - used) : slice;
}

INLINE void run_slice(Search* search, Slice slice)
{
    global const Worker* worker = search->worker;
    global const Budget* budget = &search->root->searchers.budget;
    const uint start = read_clock(search);
    if (worker->serial != search->root->serial)
        begin_search(search);
    else if (worker->finished)
        return;
    else
        resume_search(search);

    const uint nanoseconds = allowance(slice.nanoseconds, budget->nanoseconds, worker->nanoseconds);
    const Term term = {allowance(slice.nodes, budget->nodes, worker->nodes), start + min(nanoseconds, (uint)INT_MAX)};
    search->nodes = 0;
    choose_style(search);
    WHEN_PROFILING(start_stopwatch(&search->stopwatch));
    Step step = STEP_OPEN;
    for (;;) {
        lanes_sync(); // This also keeps the compiler from merging this loop with that over the nodes.
        step = visit_nodes(search, step, term);
        if (step == STEP_PAUSE) {
            save_frame(search);
            break;
        }
        step = step == STEP_FINISH ? finish_root(search) : take_rare_step(search, step);
        if (step == STEP_FINISH)
            break;
        step = step == STEP_OPEN && has_term_ended(search, term) ? STEP_PAUSE : step;
    }
    WHEN_PROFILING(book_stopwatch(&search->stopwatch, &search->worker->profile));
    suspend_search(search, step == STEP_FINISH, read_clock(search) - start);
}

// Runs a worker's search for one launch. It stops only between nodes, and the next launch goes on exactly there.
#pragma once

#include "search/iteration.cl"
#include "search/node.cl"

enum { NODES_PER_CLOCK_READ = 8 };

INLINE uint read_clock(const Search* search)
{
    return lanes_clock(search->board.lanes, search->timer);
}

// Goes on from `step` until another node is ready to be opened, or a rare step is due.
// A test costs a GPU as much as several sums, so the steps are ordered and nested for a node to pass few of them.
INLINE Step visit_node(Search* search, Step step)
{
    if (!RARE_STEPS_LEAVE || step == STEP_OPEN) {
        step = open_node(search);
        END_STAGE(search, TABLE);
        if (RARE_STEPS_LEAVE && step == STEP_SPECIAL)
            return step;
    }
    for (;;) {
        step = HIDDEN_FROM_COMPILER(step);
        if (step == STEP_RETURN) {
            WHEN_SAMPLING(keep_sample(search));
            if (search->height == 0)
                return STEP_FINISH;
            step = ascend(search);
            END_STAGE(search, ASCENT);
        }
        if (step <= STEP_GENERATE) {
            if (step == STEP_SHORTCUTS) {
                step = try_shortcuts(search);
                END_STAGE(search, SHORTCUTS);
            }
            if (step == STEP_GENERATE)
                step = generate(search);
        }
        if (step == STEP_NEXT_MOVE) {
            step = next_move(search);
            END_STAGE(search, PICKING);
        }
        if (RARE_STEPS_LEAVE && step >= STEP_SPECIAL)
            return step;
        if (step == STEP_DESCEND) {
            if (descend(search) == STEP_OPEN)
                return STEP_OPEN;
            step = STEP_GENERATE;
        } else if (step == STEP_CLOSE) {
            step = close_node(search);
            END_STAGE(search, CLOSING);
        }
    }
}

INLINE Step take_rare_step(Search* search, Step step)
{
    if (step == STEP_LOOK_AHEAD)
        return look_ahead(search);
    if (step == STEP_BEGIN_TRIAL)
        return begin_trial(search);
    if (step == STEP_END_TRIAL)
        return end_trial(search);
    if (step == STEP_RAISE_ALPHA)
        return raise_alpha(search);
    step = open_special_node(search);
    return step == STEP_ESTIMATE ? weigh_estimate(search) : step;
}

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
    save_frame(search);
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

    const uint nodes = allowance(slice.nodes, budget->nodes, worker->nodes);
    const uint nanoseconds = allowance(slice.nanoseconds, budget->nanoseconds, worker->nanoseconds);
    search->nodes = 0;
    WHEN_PROFILING(start_stopwatch(&search->stopwatch));
    Step step = STEP_OPEN;
    // Two loops, to keep the code of the rare steps out of the way of the instruction cache.
    for (;;) {
        do {
            step = visit_node(search, step);
        } while (step == STEP_OPEN && search->nodes < nodes &&
                 (search->nodes % NODES_PER_CLOCK_READ != 0 || read_clock(search) - start < nanoseconds));
        if (RARE_STEPS_LEAVE && step != STEP_OPEN && step != STEP_FINISH)
            step = take_rare_step(search, step);
        else if (step == STEP_OPEN || (step = finish_root(search)) != STEP_OPEN || search->nodes >= nodes ||
                 read_clock(search) - start >= nanoseconds)
            break;
    }
    WHEN_PROFILING(book_stopwatch(&search->stopwatch, &search->worker->profile));
    suspend_search(search, step == STEP_FINISH, read_clock(search) - start);
}

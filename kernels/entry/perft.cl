// Counts leaves with the move generator that plays.
//
// Every worker walks the top of the tree in the same order and numbers the subtrees below it. It enters only the one
// whose number is on its ticket, and then draws another ticket.
#pragma once

#include "chess/move_generation.cl"
#include "entry/worker_memory.cl"
#include "search/frames.cl"

enum { PERFT_TOP_PLIES = 3 };

// The walk borrows the search's stack.
typedef struct {
    Search search;
    global Perft* perft;
    uint subtrees; // Passed so far.
    uint ticket;
    ulong leaves; // Not yet added to the root move's count.
} Walk;

INLINE uint draw_ticket(Walk* walk)
{
    const uint ticket = is_leader() ? atomic_inc(&walk->perft->tickets) : 0;
    return lanes_broadcast(walk->search.board.lanes, ticket, 0);
}

INLINE void list_children(Search* search)
{
    search->node.move_count = generate_moves(&search->board);
    search->node.ceiling = NO_CEILING;
    search->node.rank = 0;
    FOR_MY_ROUNDS (i, search->node.move_count)
        frame_of(search)->list[i] = i < search->node.move_count ? search->board.scratch->moves[i] : 0;
    lanes_rejoin();
}

INLINE void flush_leaves(Walk* walk)
{
    lanes_sync();
    if (is_leader() && walk->leaves != 0) {
        const uint root_move = walk->search.stack->frames[0].node.rank - 1;
        const uint low = (uint)walk->leaves;
        const bool carries = atomic_add(&walk->perft->leaves_low[root_move], low) > ~low;
        atomic_add(&walk->perft->leaves_high[root_move], (uint)(walk->leaves >> 32) + carries);
    }
    lanes_rejoin();
    walk->leaves = 0;
}

// Goes down one move or up one ply. Returns false when the whole tree has been walked.
INLINE bool take_step(Walk* walk, uint depth)
{
    Search* search = &walk->search;
    Node* node = &search->node;
    const uint top = clamp(depth - 1, 1U, (uint)PERFT_TOP_PLIES);
    const uint move = greatest_below(search->board.lanes, frame_of(search)->list, node->move_count, node->ceiling);
    if (move == 0) {
        if (search->height == 0)
            return false;
    } else {
        node->ceiling = move;
        ++node->rank;
        if (search->height == 0 && get_group_id(0) == 0 && is_leader())
            walk->perft->moves[walk->perft->move_count++] = move;
        lanes_rejoin();
        if (search->height + 1 == top && walk->subtrees++ != walk->ticket)
            return true;
        save_frame(search);
        ++search->height;
        apply_change(&search->board, describe_move(&search->board, move));
        survey(&search->board);
        if (search->height + 1 < depth) {
            list_children(search);
            return true;
        }
        walk->leaves += search->height < depth ? count_legal_moves(&search->board) : 1;
    }
    if (search->height == top) {
        flush_leaves(walk);
        walk->ticket = draw_ticket(walk);
    }
    --search->height;
    load_frame(search);
    return true;
}

// Runs one slice of `steps` steps. The first of a count has `begins` set.
WORKER_KERNEL void perft(global Perft* perft, uint begins, uint steps, global Worker* workers,
                         global WorkerMemory* stacks, global const Geometry* restrict geometry)
{
    local Scratch scratch;
    START_LANES(lanes);
    global Worker* worker = workers + get_group_id(0);
    if (!begins && worker->finished)
        return;
    Walk walk = {.perft = perft};
    Search* search = &walk.search;
    init_board(&search->board, lanes, &scratch, geometry);
    search->stack = &stacks[get_group_id(0)].stack;
    search->height = begins ? 0 : worker->height;
    if (begins) {
        load_setup(&search->board, &perft->setup);
        survey(&search->board);
        list_children(search);
        walk.ticket = draw_ticket(&walk);
    } else {
        load_frame(search);
        walk.subtrees = worker->perft.subtrees;
        walk.ticket = worker->perft.ticket;
    }

    bool goes_on = true;
    for (uint step = 0; step < steps && goes_on; ++step)
        goes_on = take_step(&walk, perft->depth);

    flush_leaves(&walk);
    save_frame(search);
    if (is_leader()) {
        worker->height = search->height;
        worker->perft.subtrees = walk.subtrees;
        worker->perft.ticket = walk.ticket;
        worker->finished = !goes_on;
        if (!goes_on)
            atomic_inc(&perft->finished_workers);
    }
}

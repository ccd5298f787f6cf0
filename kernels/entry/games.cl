// The program that plays whole games. The host alternates `search` with `referee`.
#include "entry/search.cl"
#include "entry/setup.cl"
#include "games/courier.cl"
#include "games/referee.cl"

// One work-group for each team.
WORKER_KERNEL void referee(global const Order* orders, global GameRecord* games, global Root* roots, uint team_size,
                           global const Worker* workers, global const Geometry* restrict geometry,
                           global const Directory* restrict tablebases)
{
    local Scratch scratch;
    START_LANES(lanes);
    const uint team = (uint)get_group_id(0);
    Referee referee = {.order = orders + team, .game = games + team, .root = roots + team, .tablebases = tablebases};
    init_board(&referee.board, lanes, &scratch, geometry);
    advance_game(&referee, workers + team * team_size);
}

#ifdef SHARING

// Takes `shares` work-groups for each of a game's `teams`.
WORKER_KERNEL void deliver_entries(global const Root* roots, uint shares, uint teams, global uint4* entries)
{
    START_LANES(lanes);
    const uint group = (uint)get_group_id(0);
    global const Root* root = roots + group / shares / teams;
    const uint team = group / shares % teams;
    const uint slot = group % shares * SHARED_PER_WORKER;
    if (slot < root->memory.sharing.outbox && team < root->memory.sharing.teams)
        deliver_slots(lanes, root, entries, slot, team);
}

// Follows that, with `shares` work-groups for each game.
WORKER_KERNEL void advance_entries(global const Root* roots, uint shares, global uint4* entries)
{
    global const Root* root = roots + get_group_id(0) / shares;
    const uint slot = (uint)get_group_id(0) % shares * SHARED_PER_WORKER;
    if (slot < root->memory.sharing.outbox)
        advance_slots(root, entries, slot);
}

#endif

#ifdef SAMPLING

// Moves each worker's samples to the end of `all`, in the order in which it drew them.
WORKER_KERNEL void gather_samples(global WorkerMemory* stacks, global Sample* all, global uint* total)
{
    START_LANES(lanes);
    global Samples* samples = &stacks[get_group_id(0)].stack.samples;
    const uint count = samples->count;
    const uint first = lanes_broadcast(lanes, is_leader() ? atomic_add(total, count) : 0, 0);
    copy_words((global uint*)(all + first), (global const uint*)samples->items, count * sizeof(Sample) / sizeof(uint));
    lanes_sync();
    if (is_leader())
        samples->count = 0;
}

#endif

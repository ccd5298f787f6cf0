// How workers that search the same root come to do different work, and what they have done together.
//
// They never wait for each other. The lead (worker 0) searches as it would alone. Each helper orders, reduces
// and deepens in its own way, and all profit from what the others leave in the table.
#pragma once

#include "search/state.cl"

// The low bits of a helper's seed. The lowest four hold how many binary digits its index has, and the rest are random.
enum { SEED_DIGITS = 15, SEED_IN_SUB_TEAM = 16, SEED_KEEPS_TO_REPLY = 32 };

enum { SUB_TEAM_DEPTH = 5, SUB_TEAM_SPACING = 8 };

INLINE uint seed_of_worker(uint index)
{
    const uint role =
        min(32 - clz(index), (uint)SEED_DIGITS) | ((index + 1) % SUB_TEAM_SPACING == 0 ? SEED_IN_SUB_TEAM : 0);
    return index == 0 ? 0 : ((uint)scramble(index) & ~(SEED_DIGITS | SEED_IN_SUB_TEAM)) | role;
}

INLINE bool is_helper(const Search* search)
{
    return search->seed != 0;
}

// A team has nodes to spare, so its helpers reduce less and extend more. Those after its first 16 workers look ahead.
INLINE void choose_style(Search* search)
{
    const bool helps = is_helper(search);
    const int lean = ((int)(search->seed >> 24) - 128) * TUNED(search, TEAM_REDUCTION_SPREAD) >> 7;
    const Style style = {
        helps ? TUNED(search, TEAM_NOISE) : 0,
        helps ? TUNED(search, TEAM_REDUCTION) + lean : 256,
        helps ? TUNED(search, TEAM_SINGULAR_DEPTH) : TUNED(search, SINGULAR_DEPTH),
        (search->seed & SEED_DIGITS) > 4 ? TUNED(search, TEAM_LOOKAHEAD_DEPTH) : MAX_DEPTH + 1,
    };
    search->style = style;
}

// 16 bits that depend on the worker, the position and the move.
INLINE uint private_noise(const Search* search, uint move)
{
    const uint mixed = (search->seed ^ (uint)search->board.position.key ^ move << 8) * 0x9E3779B1U;
    return (mixed ^ mixed >> 15) * 0x84CAA73BU >> 16;
}

INLINE int ordering_noise(const Search* search, uint move)
{
    return ((int)private_noise(search, move) - 0x8000) * search->style.noise >> 15;
}

INLINE int own_window(const Search* search, int window)
{
    return is_helper(search) ? window * (int)(8 + (search->seed >> 16 & 31)) / 24 : window;
}

// A team that works on many depths at once seldom repeats itself, but a small one cannot spare workers for depths that
// it may not reach. So each doubling of the workers for a line brings helpers that run further ahead.
INLINE int iterations_skipped(const Search* search)
{
    const int doublings = (int)(search->seed & SEED_DIGITS) - (32 - (int)clz(search->root->searchers.lines - 1));
    const uint sixteenths = max(doublings, 0) * TUNED(search, TEAM_SKIP_SCALE);
    return private_noise(search, search->iteration) * (sixteenths + 16) >> 20;
}

// A sub-team runs ahead on one move of the root, or on one move and one reply. It only fills the table: its lines are
// not the root's. With 8 workers it gains 19 +- 21 Elo at 200 ms a move, and nothing measurable at 10 ms.
INLINE bool is_in_sub_team(const Search* search)
{
    return (search->seed & SEED_IN_SUB_TEAM) != 0;
}

INLINE bool keeps_to_one_move(const Search* search)
{
    return is_in_sub_team(search) & (search->node.kind == NODE_PV) & (search->iteration >= SUB_TEAM_DEPTH) &
           (search->node.ply <= ((search->seed & SEED_KEEPS_TO_REPLY) != 0));
}

INLINE ulong team_nodes(Lanes lanes, global const Worker* workers, global const Root* root)
{
    ulong nodes = 0;
    FOR_MY_SHARE (i, root->searchers.workers)
        nodes += workers[i].nodes * (workers[i].serial == root->serial);
    return lanes_sum64(lanes, nodes);
}

INLINE ulong team_tablebase_hits(Lanes lanes, global const Worker* workers, global const Root* root)
{
    ulong hits = 0;
    FOR_MY_SHARE (i, root->searchers.workers)
        hits += workers[i].tablebase_hits * (workers[i].serial == root->serial);
    return lanes_sum64(lanes, hits);
}

// A worker stays below a move in proportion to its nodes, so these counts sample the share of the team's effort.
INLINE Focus focus_on(Lanes lanes, global const Worker* workers, global const Root* root, uint move)
{
    uint counts = 0;
    FOR_MY_SHARE (i, root->searchers.workers) {
        const uint own = workers[i].root_move * (workers[i].serial == root->serial);
        counts += own == 0 ? 0 : 1 << 16 | (own == move);
    }
    counts = lanes_sum(lanes, counts);
    const Focus focus = {counts & 0xFFFF, counts >> 16};
    return focus;
}

INLINE bool team_has_finished(global const Worker* workers, global const Root* root)
{
    return workers->serial == root->serial && workers->finished;
}

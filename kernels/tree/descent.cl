// The way down the tree, to the leaf that a worker searches next. All lanes enter these.
#pragma once

#include "tree/policy.cl"

// A branch with a proven mate is left to alpha-beta, which looks for a quicker one. Several lines need all the root's
// moves, though.
INLINE bool may_split(const Scout* scout, const Spot* spot, const Branch* branch, uint errand)
{
    const bool is_proven = is_mate_score(branch->value) && (spot->ply != 0 || scout->root->searchers.lines == 1);
    const bool is_ripe = branch->effort >= (ulong)errand * (ulong)TUNED(scout, TREE_TEAM_ERRANDS);
    return !is_proven && is_ripe && spot->ply < MAX_TREE_PLY;
}

// Sets the errand's search. A new leaf gets a short one, and one that could not be split gets one more ply. A worker
// that finds others there helps them as one of a team.
INLINE void set_leaf(const Scout* scout, const Spot* spot, const Branch* branch, uint length, uint errand_size)
{
    global Errand* errand = scout->errand;
    global Root* leaf = &errand->leaf;
    const uint past_count = min(scout->root->past_count + spot->ply, spot->board.position.halfmoves);
    global const Key* past = own_key(scout, spot) - past_count;
    lanes_sync();
    store_setup(&spot->board, &leaf->setup);
    FOR_MY_SHARE (i, past_count)
        leaf->past[i] = past[i];
    FOR_MY_SHARE (i, spot->listed)
        leaf->moves[i] = spot->board.scratch->moves[i];
    if (is_leader()) {
        const uint deepest = scout->root->searchers.depth;
        ++leaf->serial;
        leaf->past_count = past_count;
        leaf->move_count = spot->left != spot->listed ? spot->listed : 0;
        leaf->searchers.lines = 1;
        leaf->searchers.depth = branch->depth != 0 ? min((uint)branch->depth + 1, deepest) : deepest;
        leaf->searchers.budget.soft_nodes = branch->depth != 0 ? ULONG_MAX : errand_size;
        errand->kind = ERRAND_LEAF;
        errand->seed = branch->busy != 0 ? scout->seed : 0;
        errand->ply = spot->ply;
        errand->past = spot->past;
        errand->length = length;
    }
    lanes_sync();
}

INLINE void note_waypoint(const Scout* scout, uint index, Key id, uint slot, Fork fork)
{
    const Waypoint waypoint = {id, fork, slot};
    if (is_leader())
        scout->errand->path[index] = waypoint;
    lanes_rejoin();
}

// The root takes another branch's slot if it must.
INLINE Branch root_branch(const Scout* scout, Key id)
{
    Branch branch = look_up(scout, id);
    if (branch.slot == NO_SLOT) {
        branch.slot = first_slot(scout, id);
        store_branch(scout, id, &branch);
    }
    return branch;
}

INLINE void find_leaf(const Scout* scout)
{
    const uint errand = errand_nodes(scout);
    const uint lines = scout->root->searchers.lines;
    Spot spot = root_spot(scout);
    Branch branch = root_branch(scout, spot.id);
    int target = branch.value;
    uint length = 0;
    for (;;) {
        enter_branch(scout, spot.id, &branch);
        const bool has_sides = has_move(&spot, branch.move);
        Spot taken = spot;
        Fork fork = {0};
        if (has_sides) {
            taken = spot_after(&spot, branch.move);
            fork = fork_of(scout, &spot, &taken, branch.move);
        }
        note_waypoint(scout, length++, spot.id, branch.slot, fork);
        if (!has_sides || length == MAX_WAYPOINTS || !may_split(scout, &spot, &branch, errand))
            break;

        // The root's lines get equal shares, and each is the best line of its own subtree.
        const Sides sides = sides_of(scout, &branch, fork);
        const bool is_own_line = spot.ply == 0 && spot.rank + 1 < lines;
        const int share = is_own_line      ? -log2_sixteenths(lines - spot.rank - 1)
                          : fork.rest != 0 ? share_of_taken(scout, &spot, &sides, target)
                                           : 0;
        const bool to_rest = fork.end != END_NONE || (fork.rest != 0 && goes_to_rest(scout, &sides, share, errand));
        const Branch next = to_rest ? sides.rest : sides.taken;
        if (next.slot == NO_SLOT)
            break;
        target = is_own_line ? next.value : target;
        branch = next;
        if (to_rest) {
            strike_out(&spot, fork.move);
        } else {
            spot = taken;
            list_spot(scout, &spot);
            branch.value = -branch.value;
            target = -target;
        }
    }
    set_leaf(scout, &spot, &branch, length, errand);
}

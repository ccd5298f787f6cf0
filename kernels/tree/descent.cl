// The way down the tree, to the leaf that a worker searches next. All lanes enter these.
#pragma once

#include "tree/policy.cl"

// The root's lines get equal shares, and each is the best line of its own subtree.
INLINE bool is_own_line(const Scout* scout, const Spot* spot)
{
    return spot->ply == 0 && spot->rank + 1 < scout->root->searchers.lines;
}

// A branch with a proven mate is left to alpha-beta, which looks for a quicker one. So are a position's late
// moves until one of them is good enough, since only depth finds a sacrifice among them. With TREE_TEAM, so is any leaf
// until it has that many workers.
INLINE bool may_split(const Scout* scout, const Spot* spot, const Branch* branch, const Sides* sides, int target)
{
    const bool is_proven = is_mate_score(branch->value) && (spot->ply != 0 || scout->root->searchers.lines == 1);
    const bool is_split = sides->taken.is_stored || sides->rest.is_stored;
    const bool is_hopeful = spot->rank < (uint)TUNED(scout, TREE_WIDTH) || branch->value >= target;
    const bool is_crowded = branch->busy >= (uint)TUNED(scout, TREE_TEAM);
    const bool is_needed =
        is_split || (is_hopeful && is_crowded) || (spot->ply == 0 && spot->rank < scout->root->searchers.lines);
    return !is_proven && is_needed && spot->ply < MAX_TREE_PLY;
}

// Sets the errand's search. A new leaf gets a short one, and one that could not be split gets one more ply. A worker
// that finds others there helps them as one of a team.
INLINE void set_leaf(const Scout* scout, const Spot* spot, const Branch* branch, int known_depth, uint length,
                     uint errand_size)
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
        errand->seed = branch->busy != 0 ? scout->seed & ~SEED_IN_SUB_TEAM : 0;
        errand->ply = spot->ply;
        errand->known_depth = clamp(known_depth - TUNED(scout, TREE_RESTART), 0, (int)leaf->searchers.depth - 1);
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
    int known_depth = 0; // Of the leaf, by its own search or by that of the branch above.
    uint length = 0;
    for (;;) {
        enter_branch(scout, spot.id, &branch);
        known_depth = branch.depth != 0 ? branch.depth : min(known_depth, TUNED(scout, TREE_INHERIT)) - 1;
        const bool has_sides = has_move(&spot, branch.move);
        Spot taken = spot;
        Fork fork = {0};
        if (has_sides) {
            taken = spot_after(&spot, branch.move);
            fork = fork_of(scout, &spot, &taken, branch.move);
        }
        note_waypoint(scout, length++, spot.id, branch.slot, fork);
        if (!has_sides || length == MAX_WAYPOINTS)
            break;
        const Sides sides = sides_of(scout, &branch, fork);
        if (!may_split(scout, &spot, &branch, &sides, target))
            break;

        const bool is_own = is_own_line(scout, &spot);
        const int share = is_own           ? -log2_sixteenths(lines - spot.rank - 1)
                          : fork.rest != 0 ? share_of_taken(scout, &spot, &sides, target)
                                           : 0;
        const bool to_rest = fork.end != END_NONE || (fork.rest != 0 && goes_to_rest(scout, &sides, share, errand));
        if ((to_rest ? sides.rest.slot : sides.taken.slot) == NO_SLOT)
            break;
        if (to_rest) {
            strike_out(&spot, fork.move);
            branch = sides.rest;
        } else {
            spot = taken;
            list_spot(scout, &spot);
            branch = sides.taken;
            branch.value = -branch.value;
            target = -target;
        }
        target = is_own ? branch.value : target;
    }
    set_leaf(scout, &spot, &branch, known_depth, length, errand);
}

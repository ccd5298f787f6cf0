// The way down the tree, to the leaf that a worker searches next. All lanes enter these.
#pragma once

#include "tree/policy.cl"

// The root's lines get equal shares, and each is the best line of its own subtree.
INLINE bool is_own_line(const TreeSearch* tree, const TreeNode* node)
{
    return node->ply == 0 && node->rank + 1 < tree->root->searchers.lines;
}

// A branch with a proven mate is left to alpha-beta, which looks for a quicker one. So are a position's late
// moves until one of them is good enough, since only depth finds a sacrifice among them.
INLINE bool may_split(const TreeSearch* tree, const TreeNode* node, const Branch* branch, const Sides* sides,
                      int target)
{
    const bool is_proven = is_mate_score(branch->value) && (node->ply != 0 || tree->root->searchers.lines == 1);
    const bool is_split = sides->taken.is_stored || sides->rest.is_stored;
    const bool is_hopeful = node->rank < (uint)TUNED(tree, TREE_WIDTH) || branch->value >= target;
    const bool is_needed = is_split || is_hopeful || (node->ply == 0 && node->rank < tree->root->searchers.lines);
    return !is_proven && is_needed && node->ply < MAX_TREE_PLY;
}

// Sets the errand's search. A new leaf gets a short one, and one that could not be split gets one more ply. A worker
// that finds others there helps them as one of a team.
INLINE void set_leaf(const TreeSearch* tree, const TreeNode* node, const Branch* branch, int known_depth, uint length,
                     uint errand_size)
{
    global Errand* errand = tree->errand;
    global Root* leaf = &errand->leaf;
    const uint past_count = min(tree->root->past_count + node->ply, node->board.position.halfmoves);
    global const Key* past = own_key(tree, node) - past_count;
    lanes_sync();
    store_setup(&node->board, &leaf->setup);
    FOR_MY_SHARE (i, past_count)
        leaf->past[i] = past[i];
    FOR_MY_SHARE (i, node->listed)
        leaf->moves[i] = node->board.scratch->moves[i];
    if (is_leader()) {
        const uint deepest = tree->root->searchers.depth;
        ++leaf->serial;
        leaf->past_count = past_count;
        leaf->move_count = node->left != node->listed ? node->listed : 0;
        leaf->searchers.lines = 1;
        leaf->searchers.depth = branch->depth != 0 ? min((uint)branch->depth + 1, deepest) : deepest;
        leaf->searchers.budget.soft_nodes = branch->depth != 0 ? ULONG_MAX : errand_size;
        errand->kind = ERRAND_LEAF;
        errand->seed = branch->busy != 0 ? tree->seed & ~SEED_IN_SUB_TEAM : 0;
        errand->ply = node->ply;
        errand->known_depth = clamp(known_depth - TUNED(tree, TREE_RESTART), 0, (int)leaf->searchers.depth - 1);
        errand->past = node->past;
        errand->length = length;
    }
    lanes_sync();
}

INLINE void note_path_step(const TreeSearch* tree, uint index, Key id, uint slot, Fork fork)
{
    const PathStep visited = {id, fork, slot};
    if (is_leader())
        tree->errand->path[index] = visited;
    lanes_rejoin();
}

// The root takes another branch's slot if it must.
INLINE Branch root_branch(const TreeSearch* tree, Key id)
{
    Branch branch = look_up(tree, id);
    if (branch.slot == NO_SLOT) {
        branch.slot = first_slot(tree, id);
        store_branch(tree, id, &branch);
    }
    return branch;
}

INLINE void find_leaf(const TreeSearch* tree)
{
    const uint errand = errand_nodes(tree);
    const uint lines = tree->root->searchers.lines;
    TreeNode node = root_node(tree);
    Branch branch = root_branch(tree, node.id);
    int target = branch.value;
    int known_depth = 0; // Of the leaf, by its own search or by that of the branch above.
    uint length = 0;
    for (;;) {
        enter_branch(tree, node.id, &branch);
        known_depth = branch.depth != 0 ? branch.depth : min(known_depth, TUNED(tree, TREE_INHERIT)) - 1;
        const bool has_sides = has_move(&node, branch.move);
        TreeNode taken = node;
        Fork fork = {0};
        if (has_sides) {
            taken = node_after(&node, branch.move);
            fork = fork_of(tree, &node, &taken, branch.move);
        }
        note_path_step(tree, length++, node.id, branch.slot, fork);
        if (!has_sides || length == MAX_PATH_STEPS)
            break;
        const Sides sides = sides_of(tree, &branch, fork);
        if (!may_split(tree, &node, &branch, &sides, target))
            break;

        const bool is_own = is_own_line(tree, &node);
        const int share = is_own           ? -log2_sixteenths(lines - node.rank - 1)
                          : fork.rest != 0 ? share_of_taken(tree, &node, &sides, target)
                                           : 0;
        const bool to_rest = fork.end != END_NONE || (fork.rest != 0 && goes_to_rest(tree, &sides, share, errand));
        if ((to_rest ? sides.rest.slot : sides.taken.slot) == NO_SLOT)
            break;
        if (to_rest) {
            strike_out(&node, fork.move);
            branch = sides.rest;
        } else {
            node = taken;
            list_node_moves(tree, &node);
            branch = sides.taken;
            branch.value = -branch.value;
            target = -target;
        }
        target = is_own ? branch.value : target;
    }
    set_leaf(tree, &node, &branch, known_depth, length, errand);
}

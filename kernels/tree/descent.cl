// The way down the tree, to the branch that a worker searches next. All lanes enter these.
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

// 32 bits that depend on the worker, its errand and the step of its way down, but not on the slices.
INLINE uint draw_lot(const TreeSearch* tree, uint length)
{
    return (uint)scramble(upsample(tree->seed, (uint)tree->worker->nodes) + length * 0x9E3779B97F4A7C15UL);
}

// Whether the worker ends its way at a branch that has been split, and searches it whole once more. A quarter of the
// helpers never do, so that the leaves keep growing. The root's own lines must keep their moves.
INLINE bool stays_to_deepen(const TreeSearch* tree, const TreeNode* node, const Sides* sides, uint lot)
{
    enum { KEEPS_TO_LEAVES = 0xC0 };
    return (tree->seed & KEEPS_TO_LEAVES) != KEEPS_TO_LEAVES && sides->taken.depth != 0 && !is_own_line(tree, node) &&
           lot % 256 < (uint)TUNED(tree, TREE_DEEPENING);
}

// As in alpha-beta's team, each doubling of the workers below a branch lets one of them run a ply further ahead.
INLINE int depth_to_try(const Branch* branch, uint lot)
{
    return branch->depth + 1 + (int)((lot >> 16) * (32 - clz(branch->busy + 1)) >> 16);
}

// An errand searches the depths after `known`, up to `last`. Without a last one, it ends by its nodes.
typedef struct {
    int known;
    int last;
} Iterations;

// Makes the branch the root of the worker's own search. A helper keeps its style even where it is alone.
INLINE void set_errand(const TreeSearch* tree, const TreeNode* node, const Branch* branch, Iterations iterations,
                       uint length, uint errand_size)
{
    global Errand* errand = tree->errand;
    global Root* root = &errand->root;
    const uint past_count = min(tree->root->past_count + node->ply, node->board.position.halfmoves);
    global const Key* past = own_key(tree, node) - past_count;
    lanes_sync();
    store_setup(&node->board, &root->setup);
    FOR_MY_SHARE (i, past_count)
        root->past[i] = past[i];
    FOR_MY_SHARE (i, node->listed)
        root->moves[i] = node->board.scratch->moves[i];
    if (is_leader()) {
        const uint deepest = tree->root->searchers.depth;
        ++root->serial;
        root->past_count = past_count;
        root->move_count = node->left != node->listed ? node->listed : 0;
        root->searchers.lines = 1;
        root->searchers.depth = iterations.last != 0 ? min((uint)iterations.last, deepest) : deepest;
        root->searchers.budget.soft_nodes = iterations.last != 0 ? ULONG_MAX : errand_size;
        errand->kind = ERRAND_BRANCH;
        errand->seed = tree->seed & ~SEED_IN_SUB_TEAM;
        errand->ply = node->ply;
        errand->known_depth = clamp(iterations.known, 0, (int)root->searchers.depth - 1);
        errand->known_score = branch->value;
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

INLINE void find_errand(const TreeSearch* tree)
{
    const uint errand = errand_nodes(tree);
    const uint lines = tree->root->searchers.lines;
    TreeNode node = root_node(tree);
    Branch branch = root_branch(tree, node.id);
    int target = branch.value;
    int known_depth = 0; // Of the branch, by its own search or by that of the branch above.
    uint length = 0;
    Iterations iterations;
    for (;;) {
        enter_branch(tree, node.id, &branch);
        known_depth = branch.depth != 0 ? branch.depth : min(known_depth, TUNED(tree, TREE_INHERIT)) - 1;
        // A new leaf gets a short search, and one that cannot be split gets one more ply.
        iterations.known = known_depth - TUNED(tree, TREE_RESTART);
        iterations.last = branch.depth != 0 ? branch.depth + 1 : 0;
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
        const uint lot = draw_lot(tree, length);
        if (stays_to_deepen(tree, &node, &sides, lot)) {
            iterations.last = depth_to_try(&branch, lot);
            iterations.known = iterations.last - 1;
            break;
        }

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
    set_errand(tree, &node, &branch, iterations, length, errand);
}

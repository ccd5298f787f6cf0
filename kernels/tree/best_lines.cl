// The lines that a team's lead reads from the tree, for its report. All lanes enter these.
#pragma once

#include "tree/policy.cl"
#include "tree/proofs.cl"

// Alpha-beta needs about 2 ^ (depth + this) nodes for a depth.
enum { NOMINAL_DEPTH_OFFSET = 5 };

// A tree has no one depth, so this is what alpha-beta would reach with the same effort, unless every line is deeper.
INLINE int nominal_depth(const TreeSearch* tree, const Branch* root)
{
    const int by_effort = log2_of_effort(root->effort + 1) / 16 - NOMINAL_DEPTH_OFFSET;
    return clamp(max(by_effort, root->reach), 1, (int)tree->root->searchers.depth);
}

// Ranks the root's moves that have a branch, or only the best if one line is wanted. Returns their number, or 0
// while they all lose and a move without a branch might hold out longer.
INLINE uint rank_root_moves(const TreeSearch* tree, TreeNode node, Branch branch)
{
    global uint* ranking = tree->errand->ranking;
    const bool wants_one = tree->root->searchers.lines == 1;
    const int root_value = branch.value;
    FOR_MY_ROUNDS (i, MAX_MOVES)
        ranking[i] = 0;
    lanes_sync();
    uint count = 0;
    int best = -SCORE_INFINITE;
    while (has_move(&node, branch.move)) {
        TreeNode taken = node_after(&node, branch.move);
        const Sides sides = sides_of(tree, &branch, fork_of(tree, &node, &taken, branch.move));
        if (is_leader())
            ranking[wants_one ? 0 : count] =
                (uint)((wants_one ? root_value : sides.taken.value) + 0x8000) << 16 | branch.move;
        lanes_sync();
        count = wants_one ? 1 : count + 1;
        best = max(best, sides.taken.value);
        if (wants_one && !prefers_rest(tree, &branch, &sides))
            break;
        strike_out(&node, branch.move);
        branch = sides.rest;
    }
    return !wants_one && best <= -SCORE_MATE_BOUND && branch.value > best ? 0 : count;
}

// Beyond the tree, a line goes on with the table's moves for as long as their scores are exact.
INLINE uint exact_table_move(const TreeSearch* tree, const TreeNode* node)
{
    const Key key = node->board.position.key;
    const Bucket bucket = fetch_bucket(&tree->table, key);
    const Probe probe = examine_bucket(node->board.lanes, &tree->table, &bucket, key, 0);
    return probe_bound(probe) == BOUND_EXACT ? probe_move(probe) : 0;
}

// Writes a move of the root and the best line after it, and returns their length.
INLINE uint trace_line(const TreeSearch* tree, TreeNode node, uint first_move, global ushort* moves)
{
    Branch branch = {.move = first_move};
    for (;;) {
        TreeNode taken = node_after(&node, branch.move);
        const Fork fork = fork_of(tree, &node, &taken, branch.move);
        const Sides sides = sides_of(tree, &branch, fork);
        if (node.ply != 0 && prefers_rest(tree, &branch, &sides)) {
            strike_out(&node, branch.move);
            branch = sides.rest;
        } else {
            if (is_leader())
                moves[node.ply] = branch.move;
            lanes_rejoin();
            node = taken;
            if (fork.end != END_NONE || node.ply == MAX_PLY - 1)
                break;
            list_node_moves(tree, &node);
            branch = sides.taken;
            if (branch.move == 0)
                branch.move = exact_table_move(tree, &node);
        }
        if (!has_move(&node, branch.move))
            break;
    }
    return node.ply;
}

// The same for a mate, or 0 if its proof is not whole. A lone line has the root's value, and so the root's proof.
INLINE uint trace_mate(const TreeSearch* tree, TreeNode node, uint first_move, int score, global ushort* moves)
{
    if (tree->root->searchers.lines > 1) {
        if (is_leader())
            moves[0] = first_move;
        lanes_rejoin();
        node = node_after(&node, first_move);
        score = shift_by_plies(-score, 1);
    }
    list_node_moves(tree, &node); // The root's too, since ranking has struck moves out of its list.
    return trace_proof(tree, node, score, moves);
}

// Leaves the last lines as they are, unless the tree has as many as are wanted.
INLINE void show_lines(const TreeSearch* tree)
{
    const TreeNode node = root_node(tree);
    const Branch root = look_up(tree, node.id);
    const uint count = rank_root_moves(tree, node, root);
    const uint lines = tree->root->searchers.lines;
    if (is_leader() && count != 0)
        tree->worker->line_task = play_move(tree->errand->ranking[0]) != root.move ? TASK_OF_REST : 0;
    lanes_rejoin();
    uint entry = NO_CEILING;
    for (uint i = 0; i < lines && count >= lines; ++i) {
        global Line* line = i == 0 ? &tree->worker->line : tree->stack->lines + i;
        entry = greatest_below(node.board.lanes, tree->errand->ranking, count, entry);
        const int score = (int)place_of(entry) - 0x8000;
        uint length = is_mate_score(score) ? trace_mate(tree, node, play_move(entry), score, line->moves) : 0;
        if (length == 0)
            length = trace_line(tree, node, play_move(entry), line->moves);
        if (is_leader()) {
            line->depth = nominal_depth(tree, &root);
            line->seldepth = max(tree->worker->seldepth, (int)length);
            line->score = score;
            line->is_lower_bound = false;
            line->length = length;
        }
        lanes_sync();
    }
}

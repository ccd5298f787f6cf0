// The way back up the tree, with the result of an errand's search. All lanes enter these.
#pragma once

#include "tree/policy.cl"
#include "tree/proofs.cl"

// Takes a search's result if it proves more, or is deeper, than what the branch has.
INLINE void offer_result(const TreeSearch* tree, Key id, Branch branch, uint move, int score, int depth)
{
    const bool proves_more = is_mate_score(score) && score != branch.value;
    if (!proves_more && depth <= branch.depth)
        return;
    if (may_replace(branch.value, score)) {
        branch.move = move;
        branch.score = branch.value = score;
    }
    branch.depth = max(branch.depth, depth);
    branch.reach = max(branch.reach, depth);
    store_branch(tree, id, &branch);
}

// A mate's whole line becomes branches, so that it can be played, and a proof, so that it can be shown.
INLINE void store_result_line(const TreeSearch* tree)
{
    global const Errand* errand = tree->errand;
    global const Line* line = &errand->worker.line;
    TreeNode node = {.board = tree->board, .past = errand->past};
    load_setup(&node.board, &errand->root.setup);
    survey(&node.board);
    node.id = errand->path[errand->length - 1].id;
    int score = line->score;
    for (uint ply = 0; ply < (is_mate_score(score) ? line->length : 1); ++ply) {
        const ProofStep step = {line->moves[ply], false};
        if (is_mate_score(score))
            store_proof_step(tree, node.id, score, step);
        const Branch branch = look_up(tree, node.id);
        if (branch.slot == NO_SLOT)
            return;
        claim_branch(tree, node.id, &branch);
        offer_result(tree, node.id, branch, line->moves[ply], score, max(line->depth - (int)ply, 1));
        node = node_after(&node, line->moves[ply]);
        score = shift_by_plies(-score, 1);
    }
}

// Each value is worked out from both sides again, so one that was lost to another worker's write is soon mended.
INLINE void back_up(const TreeSearch* tree)
{
    store_result_line(tree);
    for (uint i = tree->errand->length; i-- > 0;) {
        const PathStep visited = tree->errand->path[i];
        Branch branch = look_up(tree, visited.id);
        if (branch.move == 0 || branch.move != visited.fork.move)
            continue;
        const Sides sides = sides_of(tree, &branch, visited.fork);
        const int value = minimax(tree, &branch, &sides);
        const int reach = clamp(min(sides.taken.reach + 1, sides.rest.reach), branch.reach, (int)MAX_DEPTH);
        const ProofStep step = {branch.move, value != sides.taken.value};
        if (value != branch.value && is_mate_score(value))
            store_proof_step(tree, visited.id, value, step);
        if (value != branch.value || reach != branch.reach) {
            branch.value = value;
            branch.reach = reach;
            store_branch(tree, visited.id, &branch);
        }
    }
}

// The lines behind the tree's mates. All lanes enter these.
//
// A branch changes when a quicker mate is found below it, maybe before the branches above know. So each mate value that
// a branch has had keeps a step of its own, which never changes, and which leads to the step of the next.
#pragma once

#include "tree/nodes.cl"

typedef struct {
    uint move;
    uint via_rest; // Whether the line goes on among the moves other than this one.
} ProofStep;

// No move has a token like this one.
INLINE Key proof_id(Key id, int value)
{
    return id_without(id, token_of(value + 0x20000));
}

// A step is stored as a branch that is never split.
INLINE void store_proof_step(const TreeSearch* tree, Key id, int value, ProofStep step)
{
    Branch holder = look_up(tree, proof_id(id, value));
    if (holder.slot == NO_SLOT)
        return;
    claim_branch(tree, proof_id(id, value), &holder);
    if (holder.move == 0) {
        holder.move = step.move;
        holder.reach = step.via_rest;
        store_branch(tree, proof_id(id, value), &holder);
    }
}

// Writes the line on which the mover gets the mate score `value`, from `moves[node.ply]` on. Returns the length of the
// whole, or 0 if a step is missing.
INLINE uint trace_proof(const TreeSearch* tree, TreeNode node, int value, global ushort* moves)
{
    while (value != -SCORE_MATE) {
        const Branch holder = look_up(tree, proof_id(node.id, value));
        if (!has_move(&node, holder.move) || node.ply == MAX_PLY - 1)
            return 0;
        if (holder.reach != 0) {
            strike_out(&node, holder.move);
            continue;
        }
        if (is_leader())
            moves[node.ply] = holder.move;
        lanes_rejoin();
        node = node_after(&node, holder.move);
        list_node_moves(tree, &node);
        value = shift_by_plies(-value, 1);
    }
    return node.ply;
}

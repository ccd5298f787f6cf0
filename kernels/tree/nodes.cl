// Following the tree's branches on a board. All lanes enter these.
#pragma once

#include "chess/draws.cl"
#include "chess/move_generation.cl"
#include "tree/branches.cl"

// The position and the moves of a branch. The moves are in the scratch, with zeros for those that were struck out.
//
// The id covers all that the draw rules look at. So two lines share a branch only if the same can follow from both,
// and the tree has no cycle.
typedef struct {
    Board board;
    Key id;
    ulong past; // The sum of the tokens of the positions that could be repeated.
    int ply;
    uint listed;
    uint left;
    uint rank; // How many of the position's moves are in branches above.
} TreeNode;

// Small enough for `lanes_sum64`.
INLINE ulong token_of(ulong key)
{
    return scramble(key) >> 16;
}

INLINE Key id_without(Key id, ulong tokens)
{
    return id + tokens * 0x9E3779B97F4A7C15UL;
}

INLINE void identify_node(TreeNode* node)
{
    survey(&node->board);
    node->id = node->board.position.key ^ scramble(node->past + node->board.position.halfmoves);
}

INLINE global Key* own_key(const TreeSearch* tree, const TreeNode* node)
{
    return tree->errand->keys + tree->root->past_count + node->ply;
}

// Needed before a new position's moves are looked at.
INLINE void list_node_moves(const TreeSearch* tree, TreeNode* node)
{
    if (is_leader())
        *own_key(tree, node) = node->board.position.key;
    lanes_rejoin();
    node->listed = node->left = generate_moves(&node->board);
    node->rank = 0;
}

INLINE TreeNode node_after(const TreeNode* node, uint move)
{
    TreeNode next = *node;
    apply_change(&next.board, describe_move(&next.board, move));
    next.past = next.board.position.halfmoves == 0 ? 0 : node->past + token_of(node->board.position.key);
    ++next.ply;
    identify_node(&next);
    return next;
}

// With the moves that the host allows.
INLINE TreeNode root_node(const TreeSearch* tree)
{
    global const Root* root = tree->root;
    const Lanes lanes = tree->board.lanes;
    TreeNode node = {.board = tree->board};
    lanes_sync();
    FOR_MY_ROUNDS (i, root->past_count) {
        const Key key = root->past[min(i, root->past_count - 1)];
        if (i < root->past_count)
            tree->errand->keys[i] = key;
        lanes_rejoin();
        node.past += i < root->past_count ? token_of(key) : 0;
    }
    node.past = lanes_sum64(lanes, node.past);
    load_setup(&node.board, &root->setup);
    identify_node(&node);
    list_node_moves(tree, &node);

    local ushort* moves = node.board.scratch->moves;
    ulong tokens = 0;
    FOR_MY_ROUNDS (i, root->move_count != 0 ? node.listed : 0) {
        bool is_allowed = i >= node.listed;
        for (uint j = 0; j < root->move_count; ++j)
            is_allowed |= root->moves[j] == moves[i];
        tokens += is_allowed ? 0 : token_of(moves[i]);
        moves[i] = is_allowed ? moves[i] : 0;
    }
    node.id = id_without(node.id, lanes_sum64(lanes, tokens));
    node.left = root->move_count != 0 ? root->move_count : node.listed;
    return node;
}

// A stored move counts only if this holds, as two ids may collide.
INLINE bool has_move(const TreeNode* node, uint move)
{
    bool is_listed = false;
    FOR_MY_SHARE (i, node->listed)
        is_listed |= node->board.scratch->moves[i] == move;
    lanes_rejoin();
    return lanes_any(node->board.lanes, is_listed) && move != 0;
}

INLINE void strike_out(TreeNode* node, uint move)
{
    local ushort* moves = node->board.scratch->moves;
    FOR_MY_SHARE (i, node->listed)
        moves[i] = moves[i] == move ? 0 : moves[i];
    lanes_rejoin();
    node->id = id_without(node->id, token_of(move));
    --node->left;
    ++node->rank;
}

INLINE uint end_of(const TreeSearch* tree, TreeNode* node)
{
    Board* board = &node->board;
    if (count_legal_moves(board) == 0)
        return board->position.in_check ? END_MATE : END_DRAW;
    const bool repeats = is_repetition(board, own_key(tree, node), tree->root->past_count + node->ply, node->ply);
    return repeats || has_fifty_moves(&board->position) || is_dead_material(board) ? END_DRAW : END_NONE;
}

// `taken` is the node after `move`.
INLINE Fork fork_of(const TreeSearch* tree, const TreeNode* node, TreeNode* taken, uint move)
{
    const Fork fork = {taken->id, node->left > 1 ? id_without(node->id, token_of(move)) : 0, end_of(tree, taken), move};
    return fork;
}

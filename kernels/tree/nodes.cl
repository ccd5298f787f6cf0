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
} Spot;

// Small enough for `lanes_sum64`.
INLINE ulong token_of(ulong key)
{
    return scramble(key) >> 16;
}

INLINE Key id_without(Key id, ulong tokens)
{
    return id + tokens * 0x9E3779B97F4A7C15UL;
}

INLINE void name_spot(Spot* spot)
{
    survey(&spot->board);
    spot->id = spot->board.position.key ^ scramble(spot->past + spot->board.position.halfmoves);
}

INLINE global Key* own_key(const Scout* scout, const Spot* spot)
{
    return scout->errand->keys + scout->root->past_count + spot->ply;
}

// Needed before a new position's moves are looked at.
INLINE void list_spot(const Scout* scout, Spot* spot)
{
    if (is_leader())
        *own_key(scout, spot) = spot->board.position.key;
    lanes_rejoin();
    spot->listed = spot->left = generate_moves(&spot->board, false).count;
    spot->rank = 0;
}

INLINE Spot spot_after(const Spot* spot, uint move)
{
    Spot next = *spot;
    apply_change(&next.board, describe_move(&next.board, move));
    next.past = next.board.position.halfmoves == 0 ? 0 : spot->past + token_of(spot->board.position.key);
    ++next.ply;
    name_spot(&next);
    return next;
}

// With the moves that the host allows.
INLINE Spot root_spot(const Scout* scout)
{
    global const Root* root = scout->root;
    const Lanes lanes = scout->board.lanes;
    Spot spot = {.board = scout->board};
    lanes_sync();
    FOR_MY_SHARE (i, root->past_count) {
        scout->errand->keys[i] = root->past[i];
        spot.past += token_of(root->past[i]);
    }
    lanes_rejoin();
    spot.past = lanes_sum64(lanes, spot.past);
    load_setup(&spot.board, &root->setup);
    name_spot(&spot);
    list_spot(scout, &spot);

    local ushort* moves = spot.board.scratch->moves;
    ulong tokens = 0;
    FOR_MY_SHARE (i, root->move_count != 0 ? spot.listed : 0) {
        bool is_allowed = false;
        for (uint j = 0; j < root->move_count; ++j)
            is_allowed |= root->moves[j] == moves[i];
        tokens += is_allowed ? 0 : token_of(moves[i]);
        moves[i] = is_allowed ? moves[i] : 0;
    }
    lanes_rejoin();
    spot.id = id_without(spot.id, lanes_sum64(lanes, tokens));
    spot.left = root->move_count != 0 ? root->move_count : spot.listed;
    return spot;
}

// A stored move counts only if this holds, as two ids may collide.
INLINE bool has_move(const Spot* spot, uint move)
{
    bool is_listed = false;
    FOR_MY_SHARE (i, spot->listed)
        is_listed |= spot->board.scratch->moves[i] == move;
    lanes_rejoin();
    return lanes_any(spot->board.lanes, is_listed) && move != 0;
}

INLINE void strike_out(Spot* spot, uint move)
{
    local ushort* moves = spot->board.scratch->moves;
    FOR_MY_SHARE (i, spot->listed)
        moves[i] = moves[i] == move ? 0 : moves[i];
    lanes_rejoin();
    spot->id = id_without(spot->id, token_of(move));
    --spot->left;
    ++spot->rank;
}

INLINE uint end_of(const Scout* scout, const Spot* spot)
{
    const Board* board = &spot->board;
    if (count_legal_moves(board) == 0)
        return board->position.in_check ? END_MATE : END_DRAW;
    const bool repeats = is_repetition(board, own_key(scout, spot), scout->root->past_count + spot->ply, spot->ply);
    return repeats || has_fifty_moves(&board->position) || is_dead_material(board) ? END_DRAW : END_NONE;
}

// `taken` is the spot after `move`.
INLINE Fork fork_of(const Scout* scout, const Spot* spot, const Spot* taken, uint move)
{
    const Fork fork = {taken->id, spot->left > 1 ? id_without(spot->id, token_of(move)) : 0, end_of(scout, taken),
                       move};
    return fork;
}

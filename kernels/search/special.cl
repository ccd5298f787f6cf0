// The rules for PV nodes, for endings and for the last ply. Few nodes need them, so one test finds them all,
// and they can stay out of the loop over the nodes. All lanes enter.
#pragma once

#include "chess/draws.cl"
#include "endings/fortress.cl"
#include "search/pruning.cl"
#include "search/sampling.cl"
#include "search/tablebases.cl"

INLINE bool is_special(const Search* search)
{
    const Position* position = &search->board.position;
    return (search->node.kind == NODE_PV) | (search->node.ply >= MAX_PLY - 1) |
           (size_of(position->occupied) <= max((uint)FORTRESS_MEN, (uint)MAX_ENDING_MEN)) |
           !shows_pawns(&search->board);
}

// The lead begins with its own best move, so that any move that takes the lead has beaten it. The table knows
// the best move only, so for a further line a helper does the same.
INLINE void prefer_own_root_move(Search* search)
{
    global const Worker* worker = search->worker;
    Probe* probe = &search->node.probe;
    if (worker->expected_move != 0 && (!is_helper(search) || probe_move(*probe) == 0 || worker->drafted != 0))
        probe->move_and_score = (probe->move_and_score & 0xFFFF0000U) | worker->expected_move;
}

// On the principal variation, the table's move is searched deeper if it recaptures. 4 +- 2 Elo.
INLINE bool recapture_extends(const Search* search)
{
    const Node* node = &search->node;
    const Play last = frame_of(search)[-1].node.play;
    const bool recaptures = is_capture(last) & (move_to(last) == move_to(probe_move(node->probe)));
    return (node->kind == NODE_PV) & (node->depth > 0) & may_extend(search) &
           lanes_any(search->board.lanes, recaptures);
}

// Ends the opening of a node that `is_special`. The root is searched even if it is drawn, since a move must be played.
INLINE Step open_special_node(Search* search)
{
    Node* node = &search->node;
    const Board* board = &search->board;
    if (node->ply == 0) {
        prefer_own_root_move(search);
    } else {
        const bool is_dead = is_dead_material(board);
        if (is_dead || node->ply >= MAX_PLY - 1) {
            WHEN_SAMPLING(node->is_sample = false);
            return return_score(search, is_dead || board->position.in_check ? 0 : probe_eval(node->probe));
        }
        const int verdict = verdict_of(search);
        if (verdict != NO_VERDICT) {
            WHEN_SAMPLING(node->is_sample = false);
            return follow_verdict(search, verdict);
        }
        node->extension = recapture_extends(search);
    }
    if (!board->position.in_check)
        node->eval = unless_fortress(board, node->eval);
    node->excluded |= keeps_to_one_move(search) ? ONE_MOVE : 0;
    return STEP_ESTIMATE;
}

// What a node that has searched its moves teaches the histories and the table. All lanes enter these.
#pragma once

#include "search/history.cl"
#include "search/sharing.cl"

// From this depth on, other workers will have written to the bucket while the node was searched.
enum { SECOND_PROBE_DEPTH = 4 };

INLINE void store_result(Search* search, uint bound)
{
    const Node* node = &search->node;
    const Key key = search->board.position.key;
    const uint move = play_move(node->best_play);
    const int score = shift_by_plies(node->best_score, node->ply);
    const int allowance = TUNED(search, TABLE_KEEP_DEPTH) + (bound == BOUND_EXACT ? 2 : 0);
    if (node->depth >= SECOND_PROBE_DEPTH) {
        probe_and_offer(search->board.lanes, search->table, key, node->probe.details, move, score, node->depth, bound,
                        allowance);
        share_result(search, move, score, bound);
    } else {
        offer_entry(&search->table, node->probe, key, move, score, node->depth, bound, allowance);
    }
    lanes_rejoin();
}

// Whether the search has shown the evaluation to be off, in a way that no capture explains.
INLINE bool corrects_eval(const Search* search, uint bound)
{
    const Node* node = &search->node;
    return !search->board.position.in_check && !is_tactical(node->best_play) &&
           (bound & (node->best_score > node->eval ? BOUND_LOWER : BOUND_UPPER)) && !is_decisive(node->best_score);
}

// Returns the node's score.
INLINE int close_node(Search* search)
{
    const Node* node = &search->node;
    const uint bound = node->best_score >= node->beta ? BOUND_LOWER : node->best_play != 0 ? BOUND_EXACT : BOUND_UPPER;
    if (node->depth > 0 && node->best_play != 0)
        update_histories(search);

    // A search of some of the moves says nothing about the position, and may have had no move at all.
    if (node->excluded == 0) {
        if (node->depth > 0 && corrects_eval(search, bound))
            update_correction(search);
        store_result(search, bound);
    }
    END_STAGE(search, CLOSING);
    return node->best_score == -SCORE_INFINITE ? node->alpha : node->best_score;
}

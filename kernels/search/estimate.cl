// What a node makes of its evaluation before it looks at a move. All lanes enter.
#pragma once

#include "search/pruning.cl"
#include "search/sampling.cl"

// The evaluation may say enough, and a search's score is a better estimate where there is one. In the quiescence search
// the side to move may decline every capture, and so has at least the estimate. A cutoff claims only half of its lead.
// Returns whether there is one.
INLINE bool weigh_estimate(Search* search, const Standing* standing)
{
    Node* node = &search->node;
    node->best_score = -SCORE_INFINITE;
    if (!search->board.position.in_check) {
        judge_last_move(search, standing);
        WHEN_SAMPLING(draw_sample(search));
        const int stored = probe_score(node->probe);
        const bool table_knows_better = probe_settles(node->probe, stored, node->eval) & !is_decisive(stored);
        const int estimate = table_knows_better ? stored : node->eval;
        node->depth = razoring_applies(search, estimate) ? 0 : node->depth;
        const bool may_stand = (node->depth == 0) | reverse_futility_applies(search);
        search->result = is_decisive(node->beta) ? estimate : (estimate + node->beta) / 2;
        if (may_stand & (estimate - reverse_futility_margin(search) >= node->beta))
            return true;
        node->best_score = node->depth == 0 ? estimate : node->best_score;
        node->alpha = max(node->alpha, node->best_score);
    }
    node->depth -= internal_reduction_applies(search);
    reset_progress(node);
    return false;
}

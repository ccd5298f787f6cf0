// The test of whether the table's move is singular: a shallow search of all the others. All lanes enter these.
//
// A team's helpers would all repeat it, so they keep its score in the table, under a key of its own. That gains
// 66 workers 9 +- 5 Elo.
#pragma once

#include "chess/draws.cl"
#include "search/frames.cl"
#include "search/pruning.cl"

INLINE int trial_depth(const Node* node)
{
    return (node->depth - 1) >> 1;
}

INLINE Key trial_key(const Search* search)
{
    return search->board.position.key ^ probe_move(search->node.probe) * 0xD6E8FEB86659FD93UL;
}

INLINE bool shares_trials(const Search* search)
{
    return is_helper(search) && !nears_fifty_moves(&search->board.position);
}

// `others` is the best that the other moves could do.
INLINE Step follow_trial(Search* search, int others)
{
    Node* node = &search->node;
    // If another move cuts as well as the table's, one of them will hold at full depth.
    if (others >= max(node->beta, singular_beta(search)) && may_guess(search) && !is_decisive(others))
        return return_score(search, others);
    node->extension = singular_extension(search, others);
    return STEP_GENERATE;
}

INLINE Step begin_trial(Search* search)
{
    Node* node = &search->node;
    const int beta = singular_beta(search);
    if (shares_trials(search)) {
        lanes_sync();
        const Bucket bucket = fetch_bucket(&search->table, trial_key(search));
        const Probe known = examine_bucket(search->board.lanes, &search->table, &bucket, trial_key(search), 0);
        if (probe_depth(known) >= trial_depth(node) && probe_settles(known, probe_score(known), beta))
            return follow_trial(search, probe_score(known));
    }
    node->phase = PHASE_SINGULAR;
    save_frame(search);
    ++search->height;
    node->alpha = beta - 1;
    node->beta = beta;
    node->depth = trial_depth(node);
    node->kind = node->kind == NODE_CUT ? NODE_CUT : NODE_ALL;
    node->excluded = probe_move(node->probe);
    node->extension = 0;
    node->best_score = -SCORE_INFINITE;
    reset_progress(node);
    END_STAGE(search, DESCENT);
    return STEP_GENERATE;
}

INLINE Step end_trial(Search* search)
{
    const int others = search->result;
    if (shares_trials(search) && !is_decisive(others))
        probe_and_offer(search->board.lanes, search->table, trial_key(search), 0, 0, others, trial_depth(&search->node),
                        others >= singular_beta(search) ? BOUND_LOWER : BOUND_UPPER, 0);
    lanes_rejoin();
    return follow_trial(search, others);
}

// The steps that begin and end a node. All lanes enter every step.
#pragma once

#include "chess/draws.cl"
#include "endings/fortress.cl"
#include "search/pruning.cl"
#include "search/sampling.cl"
#include "search/sharing.cl"
#include "search/tablebases.cl"

// From this depth on, other workers will have written to the bucket while the node was searched.
enum { SECOND_PROBE_DEPTH = 4 };

INLINE bool is_drawn(const Search* search, global const Key* keys)
{
    const Board* board = &search->board;
    return (has_fifty_moves(&board->position) && !board->position.in_check) ||
           is_repetition(board, keys, search->node.known_keys, search->node.ply + search->plies_above) ||
           is_dead_material(board);
}

// A lead is worth less the longer nothing has come of it. The network does not see the fifty-move count.
// 8 +- 7 Elo at 8,000 nodes a move, and 1 +- 8 at 25 ms.
INLINE int faded(const Search* search, int eval)
{
    const int idle = min(search->board.position.halfmoves, (uint)FIFTY_MOVES);
    return eval * (256 - idle) / 256;
}

// No line can end in a quicker mate than the next ply, or a quicker loss than now.
INLINE bool narrow_to_possible_mates(Node* node)
{
    node->alpha = max(node->alpha, node->ply - SCORE_MATE);
    node->beta = min(node->beta, SCORE_MATE - node->ply - 1);
    return node->alpha < node->beta;
}

// A PV node must show its line.
INLINE bool table_cuts(const Search* search, int score)
{
    const Node* node = &search->node;
    return may_guess(search) && probe_depth(node->probe) >= node->depth &&
           probe_settles(node->probe, score, node->beta) && !nears_fifty_moves(&search->board.position);
}

// The side to move may decline every capture, and so has at least the estimate. A cutoff claims only half of its lead.
INLINE Step stand_pat(Search* search, int estimate)
{
    Node* node = &search->node;
    if (estimate >= node->beta)
        return return_score(search, is_decisive(node->beta) ? estimate : (estimate + node->beta) / 2);
    node->best_score = estimate;
    node->alpha = max(node->alpha, estimate);
    return STEP_GENERATE;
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

INLINE Step open_node(Search* search)
{
    Board* board = &search->board;
    Node* node = &search->node;
    reset_progress(node);
    const Call no_call = {0};
    search->call = no_call; // These free their registers for the network.
    search->change = no_change();
    WHEN_SAMPLING(node->is_sample = false);
    ++search->nodes;
    search->seldepth = max(search->seldepth, node->ply);

    // 1. Find the keys, and start the slow read of the table. The rules are checked while it is under way.
    survey_men(board);
    lanes_sync();
    global Key* keys = search->stack->keys + MAX_PAST_KEYS + node->ply;
    if (is_leader())
        *keys = board->position.key;
    const Bucket bucket = fetch_bucket(&search->table, board->position.key);
    END_STAGE(search, KEYS);
    survey_check(board);
    const bool is_draw = node->ply > 0 && is_drawn(search, keys);
    END_STAGE(search, RULES);

    // 2. The rules may end the line. The root is searched even if it is drawn, since a move must be played.
    if (is_draw)
        return return_score(search, 0);
    if (node->ply > 0 && !narrow_to_possible_mates(node))
        return return_score(search, node->alpha);

    // 3. The table, or the tablebases, may know enough. A check at the horizon costs no depth, unless it was a capture
    // of the quiescence search. Extending the others too loses 6 +- 4 Elo.
    const bool in_check = board->position.in_check;
    const bool extends = in_check && node->ply > 0 && node->depth <= 1 && may_extend(search);
    node->depth = clamp(node->depth + extends, (int)is_whole(search), (int)MAX_DEPTH);
    node->probe = examine_bucket(board->lanes, &search->table, &bucket, board->position.key, node->ply);
    const int table_score = probe_score(node->probe);
    if (table_cuts(search, table_score))
        return return_score(search, table_score);
    const int verdict = verdict_of(search);
    if (verdict != NO_VERDICT)
        return follow_verdict(search, verdict);
    PAUSE_STAGE(search, TABLE);

    // 4. Evaluate only now, and only if the table does not have the evaluation. The corrections are read meanwhile.
    const int my_correction = fetch_correction(search);
    if (!in_check && !has_eval(node->probe)) {
        const int fresh =
            evaluate(board, search->network, search->root->searchers.network + 1, &search->stack->accumulators);
        keep_eval(&search->table, &node->probe, board->position.key, fresh);
        WHEN_SAMPLING(node->is_sample = true);
        END_STAGE(search, NETWORK);
    }
    const int eval = in_check ? 0 : probe_eval(node->probe);
    if (node->ply >= MAX_PLY - 1)
        return return_score(search, eval);
    node->eval =
        in_check ? node->eval_two_ago : unless_fortress(board, corrected(search, faded(search, eval), my_correction));
    if (node->ply == 0)
        prefer_own_root_move(search);

    // 5. The evaluation may say enough, and a search's score is a better estimate where there is one.
    if (!in_check) {
        judge_last_move(search);
        WHEN_SAMPLING(draw_sample(search));
        const bool table_knows_better =
            probe_settles(node->probe, table_score, node->eval) && !is_decisive(table_score);
        const int estimate = table_knows_better ? table_score : node->eval;
        if (may_guess(search) && razoring_applies(search, estimate))
            node->depth = 0;
        if (node->depth == 0)
            return stand_pat(search, estimate);
        if (may_guess(search) && reverse_futility_prunes(search, estimate))
            return return_score(search, (estimate + node->beta) / 2);
    }
    node->depth -= internal_reduction_applies(search);
    return node->depth >= SHORTCUT_DEPTH ? STEP_SHORTCUTS : STEP_GENERATE;
}

INLINE Step generate(Search* search)
{
    Node* node = &search->node;
    const Position* position = &search->board.position;
    const bool tactical_only = node->depth == 0 && !position->in_check;
    const Generated generated = generate_moves(&search->board, tactical_only);
    END_STAGE(search, GENERATION);
    if (generated.count == 0)
        return tactical_only ? STEP_CLOSE : return_score(search, position->in_check ? node->ply - SCORE_MATE : 0);
    if (node->ply > 0 && has_fifty_moves(position))
        return return_score(search, 0);
    node->move_count = generated.count;
    node->danger = generated.danger;
    order_moves(search);
    END_STAGE(search, RATING);
    return STEP_NEXT_MOVE;
}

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

INLINE Step close_node(Search* search)
{
    const Node* node = &search->node;
    const uint bound = node->best_score >= node->beta ? BOUND_LOWER : node->best_play != 0 ? BOUND_EXACT : BOUND_UPPER;
    if (node->depth > 0 && node->best_play != 0)
        update_histories(search);

    // A search of some of the moves says nothing about the position, and may have had no move at all.
    if (node->excluded != 0)
        return return_score(search, node->best_score == -SCORE_INFINITE ? node->alpha : node->best_score);
    if (node->depth > 0 && corrects_eval(search, bound))
        update_correction(search);
    store_result(search, bound);
    return return_score(search, node->best_score);
}

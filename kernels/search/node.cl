// The steps that begin and end a node. All lanes enter every step.
#pragma once

#include "search/estimate.cl"
#include "search/sharing.cl"
#include "search/special.cl"

// From this depth on, other workers will have written to the bucket while the node was searched.
enum { SECOND_PROBE_DEPTH = 4 };

// The root is searched even if it is drawn, since a move must be played.
INLINE bool is_drawn(const Search* search, global const Key* keys)
{
    const Board* board = &search->board;
    const Node* node = &search->node;
    const bool repeats = is_repetition(board, keys, node->known_keys, node->ply + search->plies_above);
    return (node->ply > 0) & (repeats | (has_fifty_moves(&board->position) & !board->position.in_check));
}

// A lead is worth less the longer nothing has come of it. The network does not see the fifty-move count.
// 8 +- 7 Elo at 8,000 nodes a move, and 1 +- 8 at 25 ms.
INLINE int faded(const Search* search, int eval)
{
    const int idle = min(search->board.position.halfmoves, (uint)FIFTY_MOVES);
    return eval * (256 - idle) >> 8;
}

// No line can end in a quicker mate than the next ply, or a quicker loss than now.
INLINE void narrow_to_possible_mates(Node* node)
{
    node->alpha = max(node->alpha, node->ply - SCORE_MATE);
    node->beta = min(node->beta, SCORE_MATE - node->ply - 1);
}

// A PV node must show its line.
INLINE bool table_cuts(const Search* search, int score)
{
    const Node* node = &search->node;
    return may_guess(search) & (probe_depth(node->probe) >= node->depth) &
           probe_settles(node->probe, score, node->beta) & !nears_fifty_moves(&search->board.position);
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
    const bool is_draw = is_drawn(search, keys);
    END_STAGE(search, RULES);

    // 2. The rules may end the line.
    narrow_to_possible_mates(node);
    if (is_draw | (node->alpha >= node->beta))
        return return_score(search, is_draw ? 0 : node->alpha);

    // 3. The table may know enough. A check at the horizon costs no depth, unless it was a capture of the quiescence
    // search. Extending the others too loses 6 +- 4 Elo.
    const bool in_check = board->position.in_check;
    const bool extends = in_check && node->ply > 0 && node->depth <= 1 && may_extend(search);
    node->depth = clamp(node->depth + extends, (int)is_whole(search), (int)MAX_DEPTH);
    node->probe = examine_bucket(board->lanes, &search->table, &bucket, board->position.key, node->ply);
    const int table_score = probe_score(node->probe);
    if (table_cuts(search, table_score))
        return return_score(search, table_score);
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
    const int eval = corrected(search, faded(search, probe_eval(node->probe)), my_correction);
    node->eval = in_check ? node->eval_two_ago : eval;
    const Step step = !is_special(search) ? STEP_ESTIMATE : RARE_STEPS_LEAVE ? STEP_SPECIAL : open_special_node(search);
    return step == STEP_ESTIMATE ? weigh_estimate(search) : step;
}

INLINE Step generate(Search* search)
{
    Node* node = &search->node;
    const Position* position = &search->board.position;
    const bool tactical_only = node->depth == 0 && !position->in_check;
    const Generated generated = generate_moves(&search->board, tactical_only ? TACTICAL_MOVES : ALL_MOVES_AND_ENEMY);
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

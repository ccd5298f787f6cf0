// The steps that choose a node's next child, enter it, and take its score. All lanes enter every step.
#pragma once

#include "search/lines.cl"
#include "search/lookahead.cl"
#include "search/trials.cl"

INLINE uint opposite_kind(const Node* node)
{
    return node->kind == NODE_CUT ? NODE_ALL : NODE_CUT;
}

// Asks only whether the move beats alpha.
INLINE Step call_scout(Search* search, int reduction)
{
    const Node* node = &search->node;
    return call_child(search, reduction > 0 ? PHASE_REDUCED : PHASE_SCOUT, -node->alpha - 1, -node->alpha,
                      node->child_depth - reduction, reduction > 0 ? NODE_CUT : opposite_kind(node));
}

INLINE Step call_full(Search* search)
{
    const Node* node = &search->node;
    return call_child(search, PHASE_FULL, -node->beta, -node->alpha, node->child_depth, NODE_PV);
}

// Cheap searches that may spare or shape the real one. The node comes back here if the null move fails.
INLINE Step try_shortcuts(Search* search)
{
    const Node* node = &search->node;
    const bool is_calm = may_guess(search) && !search->board.position.in_check;
    const bool has_room = search->height - node->ply < MAX_TRIALS;
    search->change = no_change();
    if (((node->phase == PHASE_NEW) & is_calm) && null_move_applies(search))
        return call_child(search, PHASE_NULL_MOVE, -node->beta, 1 - node->beta, null_move_depth(search), NODE_ALL);
    if (has_room & singular_test_applies(search))
        return RARE_STEPS_LEAVE ? STEP_BEGIN_TRIAL : begin_trial(search);
    search->node.extension |= is_calm & looks_singular(search);
    return STEP_GENERATE;
}

// A capture that the order put early is searched there only if it about holds its own.
INLINE bool may_be_put_off(const Node* node, Pick pick)
{
    const uint place = place_of(pick.entry);
    return (node->depth > 0) & (place - PLACE_PROMISING < PLACE_TABLE_MOVE - PLACE_PROMISING);
}

// Nothing is pruned until one move has a score, and a check that only gives a man away would be a poor one to trust.
// 4 +- 6 Elo.
INLINE bool must_start_soundly(const Search* search, Pick pick)
{
    return (search->node.depth > 0) & (pick.rank == 0) & is_in_quiet_band(pick.entry);
}

// Picks a move, and searches it if it deserves that.
INLINE Step next_move(Search* search)
{
    Node* node = &search->node;
    // 1. Skip what the place in the order alone condemns.
    const uint last_ceiling = node->ceiling;
    const Pick pick = pick_move(search);
    if (looks_ahead(search, last_ceiling, pick))
        return RARE_STEPS_LEAVE ? STEP_LOOK_AHEAD : look_ahead(search);
    if (pick.entry == 0 || (may_prune(search) && node->depth == 0 && quiescence_is_over(search, pick)))
        return STEP_CLOSE;
    const int reduction = base_reduction(search, pick.rank);
    if (may_prune(search) && is_in_quiet_band(pick.entry) && quiets_are_hopeless(search, pick, reduction)) {
        skip_remaining_quiets(node);
        return STEP_NEXT_MOVE;
    }

    // 2. Skip, or put off, a move that loses too much on its square. 152 +- 17 Elo.
    const uint move = play_move(pick.entry);
    search->change = describe_move(&search->board, move);
    const Play play = make_play(move, type_of(search->change.moved), captured_type(search->change));
    const bool is_early_capture = may_be_put_off(node, pick);
    const bool may_wait = is_early_capture | must_start_soundly(search, pick);
    const int loss = tolerated_loss(search, pick.entry, play, is_early_capture, reduction);
    if ((may_wait | may_prune(search)) && !exchange_gains(&search->board, search->change, node->danger, -loss)) {
        if (may_wait)
            demote(search, pick.entry);
        --node->rank; // It makes no other move late. 3 +- 6 Elo, and 25 +- 8 at 600 nodes a move.
        return STEP_NEXT_MOVE;
    }

    // 3. Search it. Only a PV node's first move gets the open window at once.
    node->play = play;
    node->child_depth = node->depth - 1 + (place_of(pick.entry) == PLACE_TABLE_MOVE ? node->extension : 0);
    if (node->kind == NODE_PV) {
        lanes_rejoin(); // Or the compiler has every node work out what follows.
        if (keeps_to_one_move(search)) {
            node->excluded = SOME_MOVES;
            node->ceiling = 0;
        }
        if (pick.rank == 0 || node->depth == 0)
            return call_full(search);
    }
    return call_scout(search, late_reduction(search, pick, play, reduction));
}

// Pushes the node and becomes the child that `search->call` describes.
INLINE Step descend(Search* search)
{
    Node* node = &search->node;
    save_frame(search);
    ++search->height;
    node->alpha = search->call.alpha;
    node->beta = search->call.beta;
    node->depth = search->call.depth;
    node->kind = search->call.kind;
    node->excluded = search->call.excluded;
    if (node->excluded != 0) {
        lanes_rejoin(); // Or the compiler prepares for this rare case on every descent.
        reset_progress(node);
        END_STAGE(search, DESCENT);
        return STEP_GENERATE;
    }

    node->last_cell = cell_to_judge(search);
    apply_change(&search->board, search->change);
    ++node->ply;
    node->previous = node->previous << MAN_BITS | search->change.moved;
    node->known_keys = search->change.moved != 0 ? node->known_keys + 1 : 0; // A pass is no way to repeat.
    node->eval_two_ago = node->eval_one_ago;
    node->eval_one_ago = node->eval;
    END_STAGE(search, DESCENT);
    return STEP_OPEN;
}

INLINE Step take_null_move_score(Search* search)
{
    const int score = -search->result;
    if (score < search->node.beta)
        return STEP_SHORTCUTS;
    return return_score(search, is_decisive(score) ? search->node.beta : score); // A pass proves no mate.
}

// Goes on with a move that has beaten a PV node's alpha: it is searched with the open window, and then makes the line.
INLINE Step raise_alpha(Search* search)
{
    Node* node = &search->node;
    const int score = -search->result;
    if (node->phase == PHASE_SCOUT) {
        search->change = frame_of(search)->change;
        return call_full(search);
    }
    node->best_score = score;
    node->best_play = node->play;
    extend_line(search);
    if (score >= node->beta)
        return STEP_CLOSE;
    node->alpha = score;
    remember_tried(search);
    return STEP_NEXT_MOVE;
}

// A move that does better than expected is searched again without its reduction.
INLINE Step take_move_score(Search* search)
{
    Node* node = &search->node;
    const int score = -search->result;
    if (score <= node->alpha) {
        node->best_score = max(node->best_score, score);
        remember_tried(search);
        return STEP_NEXT_MOVE;
    }
    if (node->phase == PHASE_REDUCED) {
        search->change = frame_of(search)->change;
        return call_scout(search, 0);
    }
    if (node->kind == NODE_PV)
        return RARE_STEPS_LEAVE ? STEP_RAISE_ALPHA : raise_alpha(search);
    node->best_score = score;
    node->best_play = node->play;
    return STEP_CLOSE;
}

// Pops the parent and gives it `search->result`.
INLINE Step ascend(Search* search)
{
    search->result_length = search->node.pv_length;
    --search->height;
    load_frame(search);
    if (search->node.phase >= PHASE_REDUCED)
        return take_move_score(search);
    if (search->node.phase == PHASE_NULL_MOVE)
        return take_null_move_score(search);
    return RARE_STEPS_LEAVE ? STEP_END_TRIAL : end_trial(search);
}

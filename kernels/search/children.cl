// Choosing a node's next child, entering it, and taking its score. All lanes enter these.
#pragma once

#include "search/frames.cl"
#include "search/lines.cl"
#include "search/pruning.cl"

// How a child is to be searched. Its window and its kind follow from the phase.
typedef struct {
    uint phase;
    int depth;
} Call;

// Of the current move, before any reduction.
INLINE int child_depth(const Node* node)
{
    return node->depth - 1 + (play_move(node->play) == probe_move(node->probe) ? node->extension : 0);
}

// Only a PV node's first move gets the open window at once. The others are only asked whether they beat alpha.
INLINE Call first_call(Search* search, Pick pick, int reduction)
{
    Node* node = &search->node;
    const bool is_full = (node->kind == NODE_PV) & ((pick.rank == 0) | (node->depth == 0));
    node->ceiling = node->excluded >= ONE_MOVE ? 1 : node->ceiling; // Below every move.
    const uint scouting = reduction > 0 ? PHASE_REDUCED : PHASE_SCOUT;
    const Call call = {is_full ? PHASE_FULL : scouting, child_depth(node) - reduction};
    return call;
}

INLINE Call null_move_call(const Search* search)
{
    const Call call = {PHASE_NULL_MOVE, null_move_depth(search)};
    return call;
}

INLINE uint kind_of_child(const Node* node)
{
    const bool expects_cut = (node->phase == PHASE_REDUCED) | ((node->phase == PHASE_SCOUT) & (node->kind != NODE_CUT));
    return node->phase == PHASE_FULL ? NODE_PV : expects_cut ? NODE_CUT : NODE_ALL;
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

// Whether the move loses too much on its square to be searched now. Some are then put off. 152 +- 17 Elo.
INLINE bool fails_exchange(Search* search, Pick pick, Change change, Action action, int reduction)
{
    const bool is_early_capture = may_be_put_off(&search->node, pick);
    const bool may_wait = is_early_capture | must_start_soundly(search, pick);
    const int loss = HIDDEN_FROM_COMPILER(tolerated_loss(search, pick.entry, action, is_early_capture, reduction));
    if (!(may_wait | may_prune(search)) || exchange_gains(&search->board, change, -loss))
        return false;
    if (may_wait)
        demote(search, pick.entry);
    --search->node.rank; // It makes no other move late. 3 +- 6 Elo, and 25 +- 8 at 600 nodes a move.
    return true;
}

// Pushes the node and becomes its child, of which it returns the first step.
INLINE Step descend(Search* search, Call call, Change change)
{
    Node* node = &search->node;
    node->phase = call.phase;
    save_frame(search);
    ++search->height;
    const int beta = -node->alpha;
    node->alpha = call.phase == PHASE_FULL ? -node->beta : beta - 1;
    node->beta = beta;
    node->depth = call.depth;
    node->kind = kind_of_child(node);
    node->excluded = 0;
    node->last_cell = cell_to_judge(search);
    apply_change(&search->board, change);
    ++node->ply;
    node->previous = node->previous << MAN_BITS | change.moved;
    node->known_keys = change.moved != 0 ? node->known_keys + 1 : 0; // A pass is no way to repeat.
    node->eval_two_ago = node->eval_one_ago;
    node->eval_one_ago = node->eval;
    const bool is_in_doubt = may_allow_en_passant(&search->board);
    search->board.position.en_passant = is_in_doubt ? search->board.position.en_passant : NO_SQUARE;
    END_STAGE(search, DESCENT);
    return is_in_doubt ? STEP_EN_PASSANT : STEP_OPEN;
}

// Pops the parent, gives it `search->result`, and returns how it goes on.
INLINE Step ascend(Search* search)
{
    Node* node = &search->node;
    --search->height;
    load_frame(search);
    const int score = -search->result;
    if (node->phase == PHASE_SINGULAR)
        return STEP_END_TRIAL;
    if (node->phase == PHASE_NULL_MOVE) {
        search->result = is_decisive(score) ? node->beta : score; // A pass proves no mate.
        return score < node->beta ? STEP_SHORTCUTS : STEP_RETURN;
    }
    if (score <= node->alpha) {
        node->best_score = max(node->best_score, score);
        remember_tried(search);
        return STEP_NEXT_MOVE;
    }
    if ((node->phase == PHASE_REDUCED) | (node->kind == NODE_PV))
        return STEP_BEAT_ALPHA;
    node->best_score = score;
    node->best_play = node->play;
    return STEP_CLOSE;
}

// For a PV node's move that has beaten alpha with the open window.
INLINE Step raise_alpha(Search* search)
{
    Node* node = &search->node;
    node->best_score = -search->result;
    node->best_play = node->play;
    extend_line(search);
    if (node->best_score >= node->beta)
        return STEP_CLOSE;
    node->alpha = node->best_score;
    remember_tried(search);
    return STEP_NEXT_MOVE;
}

// A move that does better than expected is searched again without its reduction, and in a PV node with the open window.
INLINE Step search_again(Search* search)
{
    const Node* node = &search->node;
    const Call call = {node->phase == PHASE_REDUCED ? PHASE_SCOUT : PHASE_FULL, child_depth(node)};
    return descend(search, call, describe_move(&search->board, node->play));
}

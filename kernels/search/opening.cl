// What a node does before it has a move to search. All lanes enter these.
#pragma once

#include "search/estimate.cl"
#include "search/special.cl"

// What is found or asked for as soon as a node's position stands, so that the slow reads overlap with work.
typedef struct {
    uint earlier_key;
    Bucket bucket;
    Attacks attacks;
    int my_correction;
    Standing standing;
} Outlook;

INLINE global Key* key_of_node(const Search* search)
{
    return search->stack->keys + MAX_PAST_KEYS + narrow(search->node.ply);
}

// One lane would rather find the attacks only where they are needed.
INLINE void look_around(Search* search, Outlook* outlook)
{
    Board* board = &search->board;
    outlook->earlier_key =
        fetch_earlier_key(board, search->stack->keys, MAX_PAST_KEYS + search->node.ply, search->node.known_keys);
    survey_men(board);
    outlook->bucket = fetch_bucket(&search->table, board->position.key);
    if (is_leader())
        *key_of_node(search) = board->position.key;
    outlook->my_correction = fetch_correction(search);
    outlook->standing = fetch_standing(search);
    PAUSE_STAGE(search, KEYS);
    outlook->attacks.are_known = false;
    if (LANES == 1) {
        survey_check(board);
    } else {
        muster(board, &outlook->attacks, true);
        board->position.in_check = bit_at(board->position.danger, our_king(&board->position));
    }
}

// The root is searched even if it is drawn, since a move must be played.
INLINE bool is_drawn(const Search* search, const Outlook* outlook)
{
    const Board* board = &search->board;
    const Node* node = &search->node;
    if (!may_be_drawn(board, outlook->earlier_key))
        return false;
    const bool repeats = is_repetition(board, key_of_node(search), node->known_keys, node->ply + search->plies_above);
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

// Whether the rules end the line.
INLINE bool is_ruled_out(Search* search, const Outlook* outlook)
{
    Node* node = &search->node;
    const bool is_draw = is_drawn(search, outlook);
    narrow_to_possible_mates(node);
    search->result = is_draw ? 0 : node->alpha;
    END_STAGE(search, RULES);
    return is_draw | (node->alpha >= node->beta);
}

// Whether the table knows enough. A check at the horizon costs no depth, unless it was a capture of the quiescence
// search. Extending the others too loses 6 +- 4 Elo.
INLINE bool is_settled_by_table(Search* search, const Outlook* outlook)
{
    const Board* board = &search->board;
    Node* node = &search->node;
    const bool may_be_extended = (node->ply > 0) & (node->depth <= 1) & may_extend(search);
    node->depth = clamp(node->depth + (may_be_extended ? (int)board->position.in_check : 0), (int)is_whole(search),
                        (int)MAX_DEPTH);
    node->probe = examine_bucket(board->lanes, &search->table, &outlook->bucket, board->position.key, node->ply);
    search->result = probe_score(node->probe);
    return table_cuts(search, search->result);
}

// A part of the node waits in the scratch, so that the network has registers for all of a chunk's weights.
INLINE int run_network(Search* search, Attacks* attacks)
{
#ifdef EAGER
    return evaluate(&search->board, attacks, search->network, search->network_tag, &search->stack->accumulators);
#else
    union {
        Node node;
        uint4 parts[SPARE_QUADS];
    } aside = {search->node};
    local uint4* spare = search->board.scratch->network.spare;
    if (LANES > 1)
        FOR_EACH_VALUE (i, SPARE_QUADS)
            spare[i] = aside.parts[i];
    const int eval =
        evaluate(&search->board, attacks, search->network, search->network_tag, &search->stack->accumulators);
    if (LANES > 1)
        FOR_EACH_VALUE (i, SPARE_QUADS)
            aside.parts[i] = spare[i];
    search->node = aside.node;
    return eval;
#endif
}

// The network runs only if the table does not have the evaluation.
INLINE void find_evaluation(Search* search, Outlook* outlook)
{
    Board* board = &search->board;
    Node* node = &search->node;
    if (!board->position.in_check && !has_eval(node->probe)) {
        const int fresh = run_network(search, &outlook->attacks);
        keep_eval(&search->table, &node->probe, board->position.key, fresh);
        WHEN_SAMPLING(node->is_sample = true);
        END_STAGE(search, NETWORK);
    }
    const int eval = corrected(search, faded(search, probe_eval(node->probe)), outlook->my_correction);
    node->eval = board->position.in_check ? node->eval_two_ago : eval;
    node->extension = 0;
}

// Returns STEP_NEXT_MOVE if there are moves to search.
INLINE Step generate(Search* search, Outlook* outlook)
{
    Node* node = &search->node;
    const Position* position = &search->board.position;
    const bool tactical_only = (node->depth == 0) & !position->in_check;
    node->move_count = list_legal_moves(&search->board, &outlook->attacks, tactical_only);
    END_STAGE(search, GENERATION);
    search->result = (position->in_check & (node->move_count == 0)) ? node->ply - SCORE_MATE : 0;
    if ((node->move_count == 0) | ((node->ply > 0) & has_fifty_moves(position)))
        return (tactical_only & (node->move_count == 0)) ? STEP_CLOSE : STEP_RETURN;
    order_moves(search);
    END_STAGE(search, RATING);
    return STEP_NEXT_MOVE;
}

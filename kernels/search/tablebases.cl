// What the search makes of the tablebases. All lanes enter these.
//
// A draw ends the line. A win is the least that its node scores, and the search goes on below it only
// while the window asks for more, which is a mate.
#pragma once

#include "endings/probe.cl"
#include "search/frames.cl"

enum { NO_VERDICT = SCORE_INFINITE };

// A loss scores as the win that follows it, so that searching it changes nothing.
RARE int look_up_ending(Lanes lanes, MyMen men, Bitboard occupied, uint side, int ply, int depth,
                        global const Root* root, global Worker* worker, global const Directory* tablebases)
{
    global const Probing* probing = &root->searchers.probing;
    const uint count = size_of(occupied);
    if (count + (depth < (int)probing->depth) > probing->men)
        return NO_VERDICT;
    const int wdl = wdl_of_men(lanes, men, occupied, side, tablebases);
    if (wdl == WDL_UNKNOWN)
        return NO_VERDICT;
    if (is_leader())
        ++worker->tablebase_hits;
    lanes_rejoin();
    const int win = SCORE_TABLEBASE_WIN - ply;
    return abs(wdl) + probing->ignores_fifty_moves < WDL_WIN ? 0 : wdl > 0 ? win : 1 - win;
}

// The score of a node below the root by the tablebases, or NO_VERDICT.
INLINE int verdict_of(Search* search)
{
    const Board* board = &search->board;
    const Position* position = &board->position;
    if (size_of(position->occupied) > MAX_ENDING_MEN || !may_be_in_tablebases(position))
        return NO_VERDICT;
    if (SPARES_REGISTERS)
        save_frame(search);
    const int verdict =
        look_up_ending(board->lanes, MY_MEN(board), position->occupied, position->side, search->node.ply,
                       search->node.depth, search->root, search->worker, search->tablebases);
    if (SPARES_REGISTERS)
        load_frame(search);
    return (int)lanes_max(board->lanes, verdict);
}

INLINE Step follow_verdict(Search* search, int score)
{
    Node* node = &search->node;
    node->eval = score;
    const bool may_be_mated = (score > node->alpha) & ((node->depth > 0) | search->board.position.in_check);
    if ((score < 0) & may_be_mated)
        return STEP_GENERATE;
    node->best_score = score;
    node->alpha = max(node->alpha, score);
    return score > 0 && score < node->beta ? STEP_GENERATE : STEP_CLOSE;
}

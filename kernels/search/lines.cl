// The best line of each PV node, and the line that a worker shows to its team. All lanes enter these.
#pragma once

#include "search/team.cl"

// Shows the root's line and score.
INLINE void publish_line(Search* search, bool is_lower_bound)
{
    global Line* line = &search->worker->line;
    lanes_sync();
    FOR_MY_SHARE (i, search->node.pv_length)
        line->moves[i] = search->frame->pv[i];
    if (is_leader()) {
        line->depth = search->iteration;
        line->seldepth = search->seldepth;
        line->score = search->node.best_score;
        line->is_lower_bound = is_lower_bound;
        line->length = search->node.pv_length;
    }
    lanes_sync();
}

// Makes the node's line its current move and then the child's line.
INLINE void extend_line(Search* search, uint child_length)
{
    Node* node = &search->node;
    global Frame* frame = search->frame;
    node->pv_length = child_length + 1;
    FOR_MY_SHARE (i, node->pv_length)
        frame->pv[i] = i == 0 ? play_move(node->play) : frame[1].pv[i - 1];
    lanes_rejoin();

    // The lead's new best move is worth playing even if time runs out before the iteration ends.
    global const Line* line = &search->worker->line;
    if (node->ply == 0 && !is_helper(search) && (line->depth == 0 || line->moves[0] != play_move(node->play)))
        publish_line(search, true);
}

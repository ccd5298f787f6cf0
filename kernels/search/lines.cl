// The best line of each PV node, and the lines that a worker shows to its team. All lanes enter these.
//
// An iteration searches the root once for each line that is wanted, each time without the moves that have one.
#pragma once

#include "platform/memory.cl"
#include "search/ranking.cl"
#include "search/team.cl"

RARE void fill_line(global Line* line, global const ushort* moves, uint length, int depth, int seldepth, int score,
                    bool is_lower_bound)
{
    FOR_MY_SHARE (i, length)
        line->moves[i] = moves[i];
    if (is_leader()) {
        line->depth = depth;
        line->seldepth = seldepth;
        line->score = score;
        line->is_lower_bound = is_lower_bound;
        line->length = length;
    }
}

// Writes the root's line and score, and has the next search of the root begin with its move.
INLINE void write_line(Search* search, global Line* line, int score, bool is_lower_bound)
{
    lanes_sync();
    fill_line(line, frame_of(search)->pv, frame_of(search)->pv_length, search->iteration, search->seldepth, score,
              is_lower_bound);
    if (is_leader())
        search->worker->expected_move = frame_of(search)->pv[0];
    lanes_sync();
}

// Makes the node's line its current move and then the child's line.
INLINE void extend_line(Search* search)
{
    Node* node = &search->node;
    global Frame* frame = frame_of(search);
    const uint length = frame[1].pv_length;
    FOR_MY_SHARE (i, length)
        frame->pv[i + 1] = frame[1].pv[i];
    if (is_leader()) {
        frame->pv[0] = play_move(node->play);
        frame->pv_length = length + 1;
    }
    lanes_rejoin();

    // The lead's new best move is worth playing even if time runs out before the iteration ends. A set of lines is
    // shown only whole.
    global Line* line = &search->worker->line;
    if (node->ply == 0 && !is_helper(search) &&
        (line->depth == 0 || (line->moves[0] != play_move(node->play) && search->root->searchers.lines == 1)))
        write_line(search, line, node->best_score, true);
}

INLINE void sort_drafts(Search* search, uint count)
{
    global Stack* stack = search->stack;
#pragma unroll 1
    for (uint i = 0; i < count; ++i) {
        uint better = 0;
        FOR_MY_ROUNDS (j, count)
            better += (j < count) & (stack->drafts[j].score + (j < i) > stack->drafts[i].score);
        COPY_RECORD(stack->lines + lanes_sum(search->board.lanes, better), stack->drafts + i);
    }
}

INLINE void publish_line(Search* search, global const Line* line)
{
    // A helper that loses sight of a mate goes on showing it, unless its other lines would then not match.
    lanes_sync();
    const bool has_better = is_helper(search) && search->root->searchers.lines == 1 &&
                            rank_of_line(&search->worker->line) > rank_of_line(line);
    lanes_sync(); // Every lane has read the line before any writes it.
    if (!is_in_sub_team(search) && !has_better) {
        COPY_RECORD(&search->worker->line, line);
        if (is_leader()) {
            search->worker->line_time = coarse_count(search->worker->nodes + search->nodes);
            search->worker->line_task = search->worker->task;
        }
        lanes_rejoin();
    }
}

// Keeps the root's line. Returns true, and shows them all, if it was the iteration's last.
INLINE bool keep_line(Search* search)
{
    const uint count = search->worker->drafted + 1;
    const bool has_task = search->worker->task != 0;
    const bool is_last = has_task || count >= search->root->searchers.lines;
    global Line* draft = search->stack->drafts + count - 1;
    write_line(search, draft, search->result, false);
    if (is_last && !has_task)
        sort_drafts(search, count);
    if (is_last)
        publish_line(search, has_task ? draft : search->stack->lines);
    if (is_leader())
        search->worker->drafted = is_last ? 0 : count;
    lanes_sync();
    return is_last;
}

// The next line will likely be the best of the last iteration's whose move is still free. Returns its score.
INLINE int expect_next_line(Search* search)
{
    global const Stack* stack = search->stack;
    const uint drafted = search->worker->drafted;
    uint inverted = 0;
    FOR_MY_ROUNDS (i, drafted + 1) {
        bool is_free = i <= drafted;
#pragma unroll 1
        for (uint j = 0; j < drafted; ++j)
            is_free &= stack->drafts[j].moves[0] != stack->lines[i].moves[0];
        inverted = max(inverted, is_free ? ~i : 0);
    }
    global const Line* line = stack->lines + ~lanes_max(search->board.lanes, inverted);
    if (is_leader())
        search->worker->expected_move = line->moves[0];
    lanes_rejoin();
    return (int)lanes_max(search->board.lanes, line->score); // Shows the compiler that all lanes agree.
}

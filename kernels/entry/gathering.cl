// Makes a set of lines from those that a team's helpers deepen apart, as search/division.cl describes. The set stays
// in the report from one slice to the next. All lanes enter these.
#pragma once

#include "entry/worker_memory.cl"
#include "search/division.cl"
#include "search/lines.cl"

INLINE void copy_set(global Report* report, global const Worker* worker, global const Stack* stack, uint count)
{
    for (uint i = 0; i < count; ++i)
        COPY_RECORD(report->lines + i, i == 0 ? &worker->line : stack->lines + i);
}

// What all the lines have reached. A mate holds at any depth.
INLINE int depth_of_set(global const Line* lines, uint count)
{
    int least = MAX_DEPTH;
    int most = 0;
    for (uint i = 0; i < count; ++i) {
        least = is_mate_score(lines[i].score) ? least : min(least, lines[i].depth);
        most = max(most, lines[i].depth);
    }
    return min(least, most);
}

// Whether the set, with that score for one of its lines, would claim a loss that a move of the rest might put off.
INLINE bool overstates_loss(Lanes lanes, global const Root* root, global const Worker* workers,
                            global const Line* lines, uint index, int score, uint rest)
{
    for (uint i = 0; i < root->leading_count; ++i)
        score = i == index ? score : max(score, lines[i].score);
    bool is_proven = score > -SCORE_MATE_BOUND;
    FOR_MY_SHARE (i, is_proven ? 0 : root->searchers.workers)
        is_proven |=
            workers[i].serial == root->serial && workers[i].line_task == rest && workers[i].line.score <= score;
    lanes_rejoin();
    return !lanes_any(lanes, is_proven);
}

// Takes the team's best line with the same move, or from its task, unless that is the shallower. A proven loss
// outranks any depth, but gives way to another move of the rest.
INLINE void renew_line(Lanes lanes, global const Root* root, global const Worker* workers, global Line* lines,
                       uint index, uint rest)
{
    global Line* line = lines + index;
    const uint task = index == root->leading_count - 1 ? rest : play_move(root->leading[index]);
    const bool gives_way = task >= TASK_OF_REST && line->score <= -SCORE_MATE_BOUND;
    Candidate mine = {0, 0};
    FOR_MY_SHARE (i, root->searchers.workers) {
        const bool fits = workers[i].line_task == task || (!gives_way && workers[i].line.moves[0] == line->moves[0]);
        if (fits && workers[i].serial == root->serial && !workers[i].line.is_lower_bound)
            mine = better_candidate(mine, workers, i);
    }
    const Candidate best = best_candidate(lanes, mine);
    global const Line* found = &workers[best.worker].line;
    const bool is_news = best.rank >= (gives_way && found->moves[0] != line->moves[0] ? 1 : rank_at_time(line, 0));
    const bool is_hasty = overstates_loss(lanes, root, workers, lines, index, found->score, rest);
    lanes_sync();
    if (is_news && !is_hasty)
        COPY_RECORD(line, found);
    lanes_sync();
}

INLINE void sort_lines(global Line* lines, uint count)
{
    for (uint sorted = 1; sorted < count; ++sorted) {
        for (uint i = sorted; i > 0 && lines[i].score > lines[i - 1].score; --i) {
            lanes_sync();
            swap_words((global uint*)(lines + i), (global uint*)(lines + i - 1), sizeof(Line) / sizeof(uint));
            lanes_sync();
        }
    }
}

INLINE void announce_lines(global Root* root, global const Report* report)
{
    lanes_sync();
    FOR_MY_SHARE (i, report->line_count)
        root->leading[i] = report->lines[i].moves[0] | (uint)report->lines[i].score << 16;
    if (is_leader())
        root->leading_count = report->line_count;
    lanes_sync();
}

// Each line needs a helper, and a search for a mate relies on the lead alone.
INLINE bool may_divide(global const Searchers* searchers)
{
    const uint count = searchers->lines;
    return count > 1 && count <= MAX_DIVIDED_LINES && searchers->workers >= 2 * count && !searchers->is_best_first &&
           searchers->mate_plies == 0;
}

INLINE void gather_lines(Lanes lanes, global Root* root, global const Worker* workers,
                         global const WorkerMemory* stacks, global Report* report)
{
    const uint count = root->leading_count;
    const bool is_behind = workers->serial == root->serial && !workers->line.is_lower_bound &&
                           workers->line.depth > depth_of_set(report->lines, count);
    lanes_sync();
    if (is_behind) {
        copy_set(report, workers, &stacks->stack, count);
        announce_lines(root, report);
    }
    const uint rest = task_of_rest(lanes, root);
    for (uint i = 0; i < count; ++i)
        renew_line(lanes, root, workers, report->lines, i, rest);
    sort_lines(report->lines, count);
    announce_lines(root, report);
    if (is_leader())
        report->depth = depth_of_set(report->lines, count);
    lanes_rejoin();
}

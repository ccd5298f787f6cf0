// Which of two workers' lines counts for more.
#pragma once

#include "search/state.cl"

// A proven mate, for either side, outranks any depth. Of wins, those with a whole line count, and of those the
// quickest. Otherwise the deepest line does, and of those the one with the best score.
INLINE uint rank_of_line(global const Line* line)
{
    const uint progress = 2 * line->depth - line->is_lower_bound;
    const uint score = line->score + 0x8000;
    const uint is_lost = (line->score <= -SCORE_MATE_BOUND) & !line->is_lower_bound;
    return line->depth == 0                  ? 0
           : line->score >= SCORE_MATE_BOUND ? (3 - line->is_lower_bound) << 24 | score << 8 | progress
                                             : is_lost << 24 | progress << 16 | score;
}

// 16 bits that rise with the count, as a floating-point number does.
INLINE uint coarse_count(ulong count)
{
    const uint zeros = clz(count | 1);
    return (63 - zeros) << 10 | (uint)(count << zeros >> 53) % 1024;
}

// Of lines of one depth, the latest has seen most of the team's work. That beats the best scored by 7 +- 6 Elo.
INLINE uint rank_at_time(global const Line* line, uint time)
{
    const uint rank = rank_of_line(line);
    return rank == 0 || is_mate_score(line->score) ? rank : (rank & ~0xFFFFU) | time;
}

typedef struct {
    uint rank;
    uint worker;
} Candidate;

INLINE Candidate higher(Candidate known, uint rank, uint worker)
{
    const Candidate better = {max(rank, known.rank), rank > known.rank ? worker : known.worker};
    return better;
}

INLINE Candidate better_candidate(Candidate known, global const Worker* workers, uint index)
{
    return higher(known, rank_at_time(&workers[index].line, workers[index].line_time), index);
}

// Of equals, the first worker. All lanes enter.
INLINE Candidate best_candidate(Lanes lanes, Candidate mine)
{
    const uint rank = lanes_max(lanes, mine.rank);
    const Candidate best = {rank, ~lanes_max(lanes, mine.rank == rank ? ~mine.worker : 0)};
    return best;
}

// The worker whose line ranks highest. Workers of an earlier search have none. All lanes enter.
INLINE uint highest_worker(Lanes lanes, global const Worker* workers, global const Root* root)
{
    Candidate mine = {0, 0};
    FOR_MY_SHARE (i, root->searchers.workers)
        if (workers[i].serial == root->serial)
            mine = better_candidate(mine, workers, i);
    return best_candidate(lanes, mine).worker;
}

INLINE bool grows_tree(global const Root* root)
{
#ifdef BEST_FIRST
    return root->searchers.is_best_first;
#else
    return false;
#endif
}

// The worker who speaks for the team. In a tree that is the lead, whose line is the tree's. All lanes enter.
INLINE uint best_worker(Lanes lanes, global const Worker* workers, global const Root* root)
{
    return grows_tree(root) && workers->serial == root->serial ? 0 : highest_worker(lanes, workers, root);
}

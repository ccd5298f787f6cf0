// Whose line a team plays. All lanes enter.
//
// The deepest line is one worker's, who searched its first move long ago. Shallower lines that have ended since have
// seen more of the table, so together they can outvote it.
#pragma once

#include "search/ranking.cl"

// A vote halves with each ply that its line lacks, and with each 16th of a doubling of its worker's nodes since.
INLINE uint weight_of_vote(global const Worker* worker, int deepest)
{
    enum { HALVING = 64, HEADROOM = 10 }; // The votes of 2^14 workers add up to 2^31.
    const uint lag = HALVING * (deepest - worker->line.depth) + coarse_count(worker->nodes) - worker->line_time;
    return (2 * HALVING - lag % HALVING) << HEADROOM >> min(lag / HALVING, 31U);
}

typedef struct {
    uint ayes;
    uint noes;
    uint champion; // The worker with the highest line of the move...
    uint rival;    // ...and that with the heaviest vote for another.
} Tally;

INLINE Tally count_votes(Lanes lanes, global const Worker* workers, global const Root* root, uint move, int deepest)
{
    uint ayes = 0;
    uint noes = 0;
    Candidate champion = {0, 0};
    Candidate rival = {0, 0};
    FOR_MY_SHARE (i, root->searchers.workers) {
        global const Line* line = &workers[i].line;
        const bool has_vote = (workers[i].serial == root->serial) & (line->depth != 0) & !line->is_lower_bound;
        const bool agrees = line->moves[0] == move;
        const uint weight = has_vote ? weight_of_vote(workers + i, deepest) : 0;
        ayes += agrees ? weight : 0;
        noes += agrees ? 0 : weight;
        champion = higher(champion, (has_vote & agrees) ? rank_at_time(line, workers[i].line_time) : 0, i);
        rival = higher(rival, agrees ? 0 : weight, i);
    }
    lanes_rejoin();
    const Tally tally = {lanes_sum(lanes, ayes), lanes_sum(lanes, noes), best_candidate(lanes, champion).worker,
                         best_candidate(lanes, rival).worker};
    return tally;
}

// What is proven needs no vote, and a depth that was asked for gets a line of its own.
INLINE bool is_open_to_vote(global const Line* line, global const Searchers* searchers)
{
    return searchers->lines == 1 && line->depth != 0 && line->depth < (int)searchers->depth && !line->is_lower_bound &&
           !is_decisive(line->score);
}

// `best` is the `best_worker`. Its rival's move needs a quarter more votes, so that a close race does not flicker.
INLINE uint elected_worker(Lanes lanes, global const Worker* workers, global const Root* root, uint best)
{
    global const Line* line = &workers[best].line;
    // A move that a tree has found among the root's rest stands, since the voters have not seen as far.
    if (!is_open_to_vote(line, &root->searchers) || (grows_tree(root) && workers[best].line_task == TASK_OF_REST))
        return best;
    const int deepest = grows_tree(root) ? workers[highest_worker(lanes, workers, root)].line.depth : line->depth;
    const Tally first = count_votes(lanes, workers, root, line->moves[0], deepest);
    const uint needed = first.ayes + first.ayes / 4;
    if (first.noes <= needed)
        return best;
    const Tally second = count_votes(lanes, workers, root, workers[first.rival].line.moves[0], deepest);
    return second.ayes > needed ? second.champion : best;
}

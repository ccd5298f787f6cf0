// Iterative deepening, with a window around the last score. All lanes enter these.
#pragma once

#include "search/division.cl"
#include "search/lines.cl"

enum { ASPIRATION_DEPTH = 4, WIDEST_WINDOW = 2000, MATE_MARGIN = 1 };

// Makes the root the current node. `window` is how far the next failure moves a bound.
INLINE Step open_root(Search* search, int alpha, int beta, int window)
{
    Node node = {0};
    lanes_sync();
    node.excluded = (search->root->move_count | search->worker->drafted | search->worker->task) != 0 ? SOME_MOVES : 0;
    node.alpha = window > WIDEST_WINDOW ? -SCORE_INFINITE : max(alpha, -SCORE_INFINITE);
    node.beta = window > WIDEST_WINDOW ? SCORE_INFINITE : min(beta, (int)SCORE_INFINITE);
    node.depth = search->iteration;
    node.kind = NODE_PV;
    node.known_keys = search->root->past_count;
    node.eval_one_ago = node.eval_two_ago = -SCORE_MAX_EVAL;
    search->node = node;
    forget_moves(search);

    if (is_leader()) {
        frame_of(search)->pv_length = 0;
        search->worker->alpha = node.alpha;
        search->worker->beta = node.beta;
        search->worker->window = window;
    }
    lanes_sync();
    return STEP_OPEN;
}

INLINE int first_window(const Search* search, int expected)
{
    const int window = own_window(search, TUNED(search, ASPIRATION_WINDOW)) + (int)abs(expected) / 32;
    return search->iteration < ASPIRATION_DEPTH ? SCORE_INFINITE : window;
}

INLINE void begin_search(Search* search)
{
    global const Root* root = search->root;
    lanes_sync();
    if (is_leader())
        reset_worker(search->worker, root);
    FOR_MY_SHARE (i, root->past_count)
        search->stack->keys[MAX_PAST_KEYS - root->past_count + i] = root->past[i];
    FOR_MY_SHARE (height, STACK_FRAMES)
        search->stack->frames[height].killer = 0;
    load_setup(&search->board, &root->setup);
    search->height = 0;
    search->iteration = search->known_depth + 1;
    search->whole_plies = 1;
    search->seldepth = 0;
    const int window = first_window(search, search->known_score);
    open_root(search, search->known_score - window, search->known_score + window, window);
}

// Where a mate is asked for, the lead prunes nothing within as many plies as its nodes so far would pay for, and in its
// last iterations within all of the mate's. The usual search goes on beyond them, and finds long mates far sooner.
INLINE int plies_to_search_whole(const Search* search)
{
    const int affordable = (63 - (int)clz(search->worker->nodes + search->nodes)) / 3;
    const int wanted = is_helper(search) ? 0 : search->root->searchers.mate_plies;
    return max(min(max(affordable, 2 * search->iteration - MAX_DEPTH), wanted), 1);
}

// Takes the root's score: searches again with a wider window, or for another line, or one ply deeper, or stops.
INLINE Step finish_root(Search* search)
{
    global const Worker* worker = search->worker;
    global const Searchers* limits = &search->root->searchers;
    const int score = search->result;
    int alpha = worker->alpha;
    int beta = worker->beta;
    int window = worker->window;
    // After a fail high the move is known, and a ply less will do for its score. 4 +- 4 Elo.
    const bool is_hasty = score >= beta && !is_mate_score(score);
    // A helper that comes upon a mate goes back to the depth at which its line can be had whole, and soonest.
    if (is_helper(search) && is_mate_score(score) && (score <= alpha || score >= beta))
        search->iteration = min(search->iteration, SCORE_MATE - (int)abs(score) + MATE_MARGIN);
    if (score <= alpha) {
        beta = (alpha + beta) / 2;
        alpha = score - window;
        window += window / 2;
    } else if (score >= beta) {
        beta = score + window;
        window += window / 2;
    } else {
        if (keep_line(search)) {
            if (search->iteration >= (int)limits->depth || worker->nodes + search->nodes >= limits->budget.soft_nodes)
                return STEP_FINISH;
            search->iteration = min(search->iteration + 1 + iterations_skipped(search), (int)limits->depth);
            search->whole_plies = plies_to_search_whole(search);
        }
        const int expected = takes_one_line(search)  ? take_line(search)
                             : search->iteration > 1 ? expect_next_line(search)
                                                     : 0;
        window = first_window(search, expected);
        alpha = expected - window;
        beta = expected + window;
    }
    const Step step = open_root(search, alpha, beta, window);
    search->node.depth -= is_hasty;
    return step;
}

// Collects positions that the search evaluates, for a teacher to label. Only a program built with SAMPLING does.
#pragma once

#include "search/state.cl"

#ifdef SAMPLING

// The distances at which a position's chance is halved: of its evaluation from the window, and from a level game.
enum { RELEVANT_GAP = 250, RELEVANT_LEAD = 900 };

// Endings with fewer men than this have less to teach, and least if they look drawn.
enum { RELEVANT_MEN = 12, DRAWN_LEAD = 40 };

// 256 at no distance. It falls like a bell, but only to a floor: the network must know lopsided positions too.
INLINE uint relevance(int distance, int halved_at)
{
    const int near = min(abs(distance), 4096U);
    return 16 + 240 * halved_at * halved_at / (halved_at * halved_at + near * near);
}

// For a node that has its evaluation; it is a candidate only if the table did not. An error in the evaluation
// matters most where it is close to the window. SAMPLING is the percentage of the most relevant that are drawn.
INLINE void draw_sample(Search* search)
{
    Node* node = &search->node;
    const uint men = min(size_of(search->board.position.occupied), (uint)RELEVANT_MEN);
    const uint chance = relevance(node->eval - node->beta, RELEVANT_GAP) * relevance(node->eval, RELEVANT_LEAD) * men *
                        SAMPLING / (100 * RELEVANT_MEN);
    const bool is_dull = men < RELEVANT_MEN && abs(node->eval) < DRAWN_LEAD;
    const uint lot = ((uint)search->board.position.key + search->root->serial) * 0x9E3779B1U >> 16;
    node->is_sample &= lot < (is_dull ? chance / 3 : chance);
}

// For a node that has its score. Where a capture is best, the evaluation has little say. All lanes enter.
INLINE void keep_sample(Search* search)
{
    const Node* node = &search->node;
    if (!node->is_sample || node->excluded != 0 || is_tactical(node->best_play))
        return;
    global Samples* samples = &search->stack->samples;
    lanes_sync();
    const uint count = lanes_broadcast(search->board.lanes, samples->count, 0);
    if (count == SAMPLES_PER_WORKER)
        return;
    const uint mover = king_slot(search->board.position.side);
    FOR_MY_SLOTS (i)
        samples->items[count].men[my_slot(i)] = search->board.men[i] | (my_slot(i) == mover ? SAMPLE_MOVER : 0);
    lanes_sync();
    if (is_leader())
        samples->count = count + 1;
    lanes_rejoin();
}

#define WHEN_SAMPLING(statement) statement

#else

#define WHEN_SAMPLING(statement)

#endif

// What the search learns about moves and about the evaluation, apart from single positions.
//
// Workers share these tables without locks, so two lanes may read different values from one cell. A value that
// steers the search therefore always passes through a lane operation.
#pragma once

#include "search/state.cl"

enum {
    HISTORY_LIMIT = 8192,
    JUDGEMENT_LIMIT = 500,
    CORRECTION_LIMIT = 1024,
    CORRECTION_CELLS = 8192,
    PLACEMENTS = 6 * 64,
};

// Where each table starts in one array of 16-bit cells. The first has the moves' own.
enum {
    CONTINUATIONS = CELLS - 64, // [man placed by the last move, and then by the one before][placement, from 64]
    CORRECTION_HISTORY = CELLS + 2 * MAN_CODES * PLACEMENTS, // [part][part's key][side]
    HISTORY_CELLS = CORRECTION_HISTORY + CORRECTION_PARTS * CORRECTION_CELLS * 2,
};

// It would be that of a move that places no man.
enum { NO_CELL = 0 };

// Of a quiet move's three cells, the second goes with the last man placed, and the third with the one before. `men` are
// those that it and the two moves before it placed.
INLINE uint continuation_cell(uint men, uint part, uint placement)
{
    const uint row = (men >> narrow(MAN_BITS * part) & MAN_MASK) + part * MAN_CODES;
    return narrow(row) * PLACEMENTS + placement + (CONTINUATIONS - MAN_CODES * PLACEMENTS);
}

INLINE uint cell_for_part(uint men, uint part, uint own)
{
    const uint continuation = narrow(continuation_cell(men, part, own & PLACEMENT_MASK));
    return part == 0 ? own : continuation;
}

// Within HISTORY_LIMIT of zero for a tactical move, and within three times that for a quiet one.
// The continuation histories gain 45 +- 15 Elo, and the capture history 8 +- 3.
INLINE int history_of(const Search* search, Action action)
{
    int sum = narrow(search->history[narrow(cell_of(&search->board.position, action))]);
    FOR_EACH_VALUE (i, CELLS_PER_MOVE - 1) {
        const uint cell = narrow(continuation_cell(search->node.previous << MAN_BITS, i + 1, placement_of(action)));
        sum += action.is_tactical ? 0 : search->history[cell];
    }
    return sum;
}

// Moves a cell by `bonus`, and by less the nearer it is to the limit, which it never passes.
INLINE short nudged(int cell, int bonus, int limit)
{
    return (short)(cell + bonus - cell * (int)abs(bonus) / limit);
}

// For the child about to be entered. Only a quiet move from a position that has an evaluation is judged.
INLINE uint cell_to_judge(const Search* search)
{
    const Play play = search->node.play;
    return (is_tactical(play) | search->board.position.in_check) ? NO_CELL : play_cell(play);
}

// This lane's cells of the move that led to a node, and what they held when it was opened.
typedef struct {
    uint cells[(CELLS_PER_MOVE + LANES - 1) / LANES];
    int values[(CELLS_PER_MOVE + LANES - 1) / LANES];
} Standing;

INLINE Standing fetch_standing(const Search* search)
{
    const Node* node = &search->node;
    Standing standing;
    FOR_MY_SLOTS_BELOW (i, CELLS_PER_MOVE) {
        standing.cells[i] = narrow(cell_for_part(node->previous, min(my_slot(i), 2U), node->last_cell));
        standing.values[i] = narrow(search->history[standing.cells[i]]);
    }
    return standing;
}

// A quiet move that raised the evaluation is tried earlier, in general, as a reply and as a follow-up. Far more moves
// teach so than by a cutoff. 14 +- 6 Elo, 9 +- 9 more for the replies, and 2 +- 2 for the follow-ups.
INLINE void judge_last_move(Search* search, const Standing* standing)
{
    const Node* node = &search->node;
    const int gain = TUNED(search, EVAL_HISTORY_TEMPO) - node->eval - node->eval_one_ago;
    const int bonus = clamp(gain * TUNED(search, EVAL_HISTORY_SCALE), -JUDGEMENT_LIMIT, (int)JUDGEMENT_LIMIT);
    FOR_MY_SLOTS_BELOW (i, CELLS_PER_MOVE)
        if ((node->last_cell != NO_CELL) & (my_slot(i) < CELLS_PER_MOVE))
            search->history[standing->cells[i]] = nudged(standing->values[i], bonus, HISTORY_LIMIT);
    lanes_rejoin();
}

// Those beyond MAX_TRIED share a spare place.
INLINE void remember_tried(Search* search)
{
    Node* node = &search->node;
    if (is_leader())
        frame_of(search)->tried[narrow(node->tried)] = node->play;
    lanes_rejoin();
    node->tried = min(node->tried + 1, (uint)MAX_TRIED);
}

// A best move that the evaluation did not promise, or that passes beta by far, teaches as much as a deeper one.
// 4 +- 3 Elo.
INLINE int lesson_depth(const Search* search)
{
    const Node* node = &search->node;
    const int depth = plus_if(node->eval <= node->alpha, node->depth, 1);
    return min(plus_if(node->best_score > node->beta + TUNED(search, SURPRISE_MARGIN), depth, 1), 10);
}

// Rewards the best move and punishes those tried in vain, one cell to a slot. Two moves can share a cell, so all
// cells are read before any is written, and the best move's are written last: every build ends with the same tables.
INLINE void update_histories(Search* search)
{
    const Node* node = &search->node;
    const uint punished = CELLS_PER_MOVE * node->tried;
    const uint used = punished + CELLS_PER_MOVE;
    uint cells[MY_SLOTS];
    short values[MY_SLOTS];
    bool writes[MY_SLOTS];
    lanes_sync();
    if (is_leader() && !is_tactical(node->best_play))
        frame_of(search)->killer = play_move(node->best_play);
    FOR_MY_SLOTS_BELOW (i, used) {
        const bool is_best = my_slot(i) >= punished;
        const uint index = narrow(my_slot(i) * 11 >> 5); // A third of it.
        const uint part = my_slot(i) - CELLS_PER_MOVE * index;
        const Play play = is_best ? node->best_play : frame_of(search)->tried[index];
        const int bonus = is_best ? TUNED(search, HISTORY_BONUS) : -TUNED(search, HISTORY_MALUS);
        cells[i] = narrow(cell_for_part(node->previous << MAN_BITS, part, play_cell(play)));
        values[i] = nudged(search->history[cells[i]], bonus * lesson_depth(search), HISTORY_LIMIT);
        // That a capture was best says nothing against the quiet moves.
        writes[i] = is_tactical(play) ? part == 0 : !is_tactical(node->best_play);
    }
    lanes_sync();
    FOR_MY_SLOTS_BELOW (i, used)
        if (writes[i] && my_slot(i) < punished)
            search->history[cells[i]] = values[i];
    lanes_sync();
    FOR_MY_SLOTS_BELOW (i, used)
        if (writes[i] && my_slot(i) >= punished && my_slot(i) < used)
            search->history[cells[i]] = values[i];
    lanes_rejoin();
}

INLINE uint correction_cell(const Search* search, uint part)
{
    const uint moves = search->node.previous & (MAN_MASK | MAN_MASK << MAN_BITS * (part == 3 ? 1 : 2));
    const uint key = part < 3 ? (uint)(search->board.parts >> 16 * part) : moves * 0x9E3779B1U >> 19;
    return CORRECTION_HISTORY + (part * CORRECTION_CELLS + key % CORRECTION_CELLS) * 2 + search->board.position.side;
}

// This lane's share of how far searches have differed from the evaluation, where one of the parts was the same.
// Spare lanes read too, and `corrected` drops their values: choosing here would wait for the read.
INLINE int fetch_correction(Search* search)
{
    int sum = 0;
    FOR_EACH_VALUE (i, MY_CORRECTIONS) {
        search->corrections[i] = narrow(correction_cell(search, min(my_slot(i), CORRECTION_PARTS - 1U)));
        sum += narrow(search->history[search->corrections[i]]);
    }
    return sum;
}

// 20 +- 3 Elo, 5 +- 3 more for the last two moves, and 2 +- 2 for the opponent's.
INLINE int corrected(const Search* search, int eval, int my_correction)
{
    const int correction = (int)lanes_sum(search->board.lanes, lane_id() < CORRECTION_PARTS ? my_correction : 0);
    return eval + ((correction * TUNED(search, CORRECTION_WEIGHT) + 512) >> 10);
}

INLINE void update_correction(Search* search)
{
    const Node* node = &search->node;
    const int bonus =
        clamp((node->best_score - node->eval) * node->depth / 8, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    FOR_EACH_VALUE (i, MY_CORRECTIONS) {
        global short* cell = search->history + search->corrections[i];
        if (my_slot(i) < CORRECTION_PARTS)
            *cell = nudged(*cell, bonus, CORRECTION_LIMIT);
    }
    lanes_rejoin();
}

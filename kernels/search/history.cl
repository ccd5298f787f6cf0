// What the search learns about moves and about the evaluation, apart from single positions.
//
// Workers share these tables without locks, so two lanes may read different values from one cell. A value that
// steers the search therefore always passes through a lane operation.
#pragma once

#include "search/state.cl"

enum {
    HISTORY_LIMIT = 8192,
    CORRECTION_LIMIT = 1024,
    CORRECTION_CELLS = 8192,
    CORRECTION_PARTS = 3,
    PLACEMENTS = 6 * 64,
};

// Where each table starts in one array of 16-bit cells.
enum {
    QUIET_HISTORY = 0,                                            // [side][from attacked][to attacked][to][from]
    REPLY_HISTORY = QUIET_HISTORY + 8 * 64 * 64,                  // [man placed by the last move][placement]
    FOLLOW_UP_HISTORY = REPLY_HISTORY + MAN_CODES * PLACEMENTS,   // [man placed by the move before][placement]
    CAPTURE_HISTORY = FOLLOW_UP_HISTORY + MAN_CODES * PLACEMENTS, // [man placed][type captured]
    CORRECTION_HISTORY = CAPTURE_HISTORY + MAN_CODES * 8,         // [part][part's key][side]
    HISTORY_CELLS = CORRECTION_HISTORY + CORRECTION_PARTS * CORRECTION_CELLS * 2,
};

// The cells that rate a move. A tactical move has only `own`.
typedef struct {
    uint own;
    uint reply;
    uint follow_up;
} Cells;

INLINE Cells cells_of(const Search* search, Play play)
{
    const Node* node = &search->node;
    const uint side = search->board.position.side;
    const uint to = move_to(play);
    const uint threats = contains(node->danger, move_from(play)) * 2 + contains(node->danger, to);
    const uint quiet = QUIET_HISTORY + (side * 4 + threats) * 64 * 64 + (play & 0xFFF);
    const uint capture = CAPTURE_HISTORY + make_man(play_placed(play), side, to) * 8 + play_captured(play);
    const uint placement = (play_placed(play) - PAWN) * 64 + to;
    const Cells cells = {is_tactical(play) ? capture : quiet,
                         REPLY_HISTORY + (node->previous & 0xFFFF) * PLACEMENTS + placement,
                         FOLLOW_UP_HISTORY + (node->previous >> 16) * PLACEMENTS + placement};
    return cells;
}

// Within HISTORY_LIMIT of zero for a tactical move, and within three times that for a quiet one.
INLINE int history_of(const Search* search, Play play)
{
    const Cells cells = cells_of(search, play);
    const bool continues = TUNED(search, USE_CONTINUATION_HISTORY) && !is_tactical(play);
    const int own = search->history[cells.own];
    const int reply = continues ? search->history[cells.reply] : 0;
    const int follow_up = continues ? search->history[cells.follow_up] : 0;
    if (is_tactical(play))
        return TUNED(search, USE_CAPTURE_HISTORY) ? own : 0;
    return TUNED(search, USE_CONTINUATION_HISTORY) ? own + reply + follow_up : 2 * own;
}

// Moves a cell by `bonus`, and by less the nearer it is to the limit, which it never passes.
INLINE short nudged(int cell, int bonus, int limit)
{
    return (short)(cell + bonus - cell * (int)abs(bonus) / limit);
}

INLINE void remember_tried(Search* search)
{
    Node* node = &search->node;
    if (node->tried < MAX_TRIED) {
        if (lane_id() == node->tried / MY_SLOTS)
            search->frame->tried[node->tried] = node->play;
        ++node->tried;
    }
}

// Rewards the best move and punishes those tried in vain, one move to a slot. Two moves can share a cell, so all
// cells are read before any is written, and the best move's win: every build then ends with the same tables.
INLINE void update_histories(Search* search)
{
    const Node* node = &search->node;
    const Cells best = cells_of(search, node->best_play);
    const bool best_is_quiet = !is_tactical(node->best_play);
    const int reach = min(node->depth, 10);
    global short* history = search->history;
    Cells cells[MY_SLOTS];
    short4 values[MY_SLOTS];
    bool writes_own[MY_SLOTS];
    bool writes_continuations[MY_SLOTS];
    for (uint i = 0; i < MY_SLOTS && my_slot(i) <= node->tried; ++i) {
        const bool is_best = my_slot(i) == node->tried;
        const Play play = is_best ? node->best_play : search->frame->tried[my_slot(i)];
        const int bonus = reach * (is_best ? TUNED(search, HISTORY_BONUS) : -TUNED(search, HISTORY_MALUS));
        cells[i] = cells_of(search, play);
        writes_own[i] = is_best || (cells[i].own != best.own && (best_is_quiet || is_tactical(play)));
        writes_continuations[i] = best_is_quiet && !is_tactical(play) && (is_best || cells[i].reply != best.reply);
        values[i] =
            (short4)(nudged(history[cells[i].own], bonus, HISTORY_LIMIT),
                     nudged(writes_continuations[i] ? history[cells[i].reply] : 0, bonus, HISTORY_LIMIT),
                     nudged(writes_continuations[i] ? history[cells[i].follow_up] : 0, bonus, HISTORY_LIMIT), 0);
    }
    lanes_sync();
    for (uint i = 0; i < MY_SLOTS && my_slot(i) <= node->tried; ++i) {
        if (writes_own[i])
            history[cells[i].own] = values[i].x;
        if (writes_continuations[i]) {
            history[cells[i].reply] = values[i].y;
            history[cells[i].follow_up] = values[i].z;
        }
    }
}

INLINE global short* correction_cell(const Search* search, uint part)
{
    const Position* position = &search->board.position;
    const uint key = (uint)(position->part_keys >> 16 * part) % CORRECTION_CELLS;
    return search->history + (CORRECTION_HISTORY + (part * CORRECTION_CELLS + key) * 2 + position->side);
}

// This lane's share of how far searches have differed from the evaluation, given these pawns and these pieces.
INLINE int fetch_correction(const Search* search)
{
    int sum = 0;
    for (uint part = lane_id(); part < CORRECTION_PARTS; part += LANES)
        sum += *correction_cell(search, part);
    return sum;
}

INLINE int corrected(const Search* search, int eval, int my_correction)
{
    if (!TUNED(search, USE_CORRECTION_HISTORY))
        return eval;
    return eval + (int)lanes_sum(search->board.lanes, my_correction) * TUNED(search, CORRECTION_WEIGHT) / 1024;
}

INLINE void update_correction(Search* search)
{
    const Node* node = &search->node;
    const int bonus =
        clamp((node->best_score - node->eval) * node->depth / 8, -CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
    for (uint part = lane_id(); part < CORRECTION_PARTS; part += LANES) {
        global short* cell = correction_cell(search, part);
        *cell = nudged(*cell, bonus, CORRECTION_LIMIT);
    }
}

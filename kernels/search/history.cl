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
    CORRECTION_PARTS = 5, // The pawns, White's pieces, Black's, the last two moves, and the opponent's last two.
    PLACEMENTS = 6 * 64,  // A type of man and the square that it goes to.
};

// Where each table starts in one array of 16-bit cells.
enum {
    QUIET_HISTORY = 0,                                            // [side][from attacked][to attacked][placement]
    REPLY_HISTORY = QUIET_HISTORY + 8 * PLACEMENTS,               // [man placed by the last move][placement]
    FOLLOW_UP_HISTORY = REPLY_HISTORY + MAN_CODES * PLACEMENTS,   // [man placed by the move before][placement]
    CAPTURE_HISTORY = FOLLOW_UP_HISTORY + MAN_CODES * PLACEMENTS, // [man placed][type captured]
    CORRECTION_HISTORY = CAPTURE_HISTORY + MAN_CODES * 8,         // [part][part's key][side]
    HISTORY_CELLS = CORRECTION_HISTORY + CORRECTION_PARTS * CORRECTION_CELLS * 2,
};

// It would be that of a pawn that goes to a1.
enum { NO_CELL = 0 };

// The cells that rate a move. A tactical move has only `own`.
typedef struct {
    uint own;
    uint reply;
    uint follow_up;
} Cells;

INLINE uint placement_of(Play play)
{
    return (play_placed(play) - PAWN) * 64 + move_to(play);
}

INLINE uint quiet_cell(const Search* search, Play play)
{
    const Bitboard danger = search->node.danger;
    const uint threats = contains(danger, move_from(play)) * 2 + contains(danger, move_to(play));
    return QUIET_HISTORY + (search->board.position.side * 4 + threats) * PLACEMENTS + placement_of(play);
}

INLINE uint reply_cell(uint man, uint placement)
{
    return REPLY_HISTORY + man * PLACEMENTS + placement;
}

INLINE Cells cells_of(const Search* search, Play play)
{
    const Node* node = &search->node;
    const uint side = search->board.position.side;
    const uint to = move_to(play);
    const uint placement = placement_of(play);
    const uint quiet = quiet_cell(search, play);
    const uint capture = CAPTURE_HISTORY + make_man(play_placed(play), side, to) * 8 + play_captured(play);
    const Cells cells = {is_tactical(play) ? capture : quiet, reply_cell(placed_ago(node, 1), placement),
                         FOLLOW_UP_HISTORY + placed_ago(node, 2) * PLACEMENTS + placement};
    return cells;
}

// Within HISTORY_LIMIT of zero for a tactical move, and within three times that for a quiet one.
// The continuation histories gain 45 +- 15 Elo, and the capture history 8 +- 3.
INLINE int history_of(const Search* search, Play play)
{
    const Cells cells = cells_of(search, play);
    const bool continues = !is_tactical(play);
    const int own = search->history[cells.own];
    const int reply = continues ? search->history[cells.reply] : 0;
    const int follow_up = continues ? search->history[cells.follow_up] : 0;
    return own + reply + follow_up;
}

// Moves a cell by `bonus`, and by less the nearer it is to the limit, which it never passes.
INLINE short nudged(int cell, int bonus, int limit)
{
    return (short)(cell + bonus - cell * (int)abs(bonus) / limit);
}

// For the child about to be entered. Only a quiet move from a position that has an evaluation is judged.
INLINE uint cell_to_judge(const Search* search)
{
    const Node* node = &search->node;
    const bool is_judged = (node->phase >= PHASE_REDUCED) & !is_tactical(node->play) & !search->board.position.in_check;
    return is_judged ? quiet_cell(search, node->play) : NO_CELL;
}

// A quiet move that raised the evaluation is tried earlier, in general, as a reply and as a follow-up. Far more moves
// teach so than by a cutoff. 14 +- 6 Elo, 9 +- 9 more for the replies, and 2 +- 2 for the follow-ups.
INLINE void judge_last_move(Search* search)
{
    const Node* node = &search->node;
    const int gain = TUNED(search, EVAL_HISTORY_TEMPO) - node->eval - node->eval_one_ago;
    const int bonus = clamp(gain * TUNED(search, EVAL_HISTORY_SCALE), -JUDGEMENT_LIMIT, (int)JUDGEMENT_LIMIT);
    const bool is_judged = node->last_cell != NO_CELL;
    FOR_MY_SLOTS_BELOW (i, CELLS_PER_MOVE) {
        const uint row = my_slot(i) == 1 ? placed_ago(node, 2) : MAN_CODES + placed_ago(node, 3);
        const uint continuation = reply_cell(row, node->last_cell % PLACEMENTS); // The follow-ups come next.
        global short* cell = search->history + (my_slot(i) == 0 ? node->last_cell : continuation);
        if (is_judged & (my_slot(i) < CELLS_PER_MOVE))
            *cell = nudged(*cell, bonus, HISTORY_LIMIT);
    }
    lanes_rejoin();
}

INLINE void remember_tried(Search* search)
{
    Node* node = &search->node;
    if (node->tried < MAX_TRIED) {
        if (is_leader())
            frame_of(search)->tried[node->tried] = node->play;
        lanes_rejoin();
        ++node->tried;
    }
}

// A best move that the evaluation did not promise, or that passes beta by far, teaches as much as a deeper one.
// 4 +- 3 Elo.
INLINE int lesson_depth(const Search* search)
{
    const Node* node = &search->node;
    const int surprise = (node->eval <= node->alpha) + (node->best_score > node->beta + TUNED(search, SURPRISE_MARGIN));
    return min(node->depth + surprise, 10);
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
        const Play play = is_best ? node->best_play : frame_of(search)->tried[my_slot(i) / CELLS_PER_MOVE];
        const Cells all = cells_of(search, play);
        const uint part = my_slot(i) % CELLS_PER_MOVE;
        const int bonus = is_best ? TUNED(search, HISTORY_BONUS) : -TUNED(search, HISTORY_MALUS);
        cells[i] = part == 0 ? all.own : part == 1 ? all.reply : all.follow_up;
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

INLINE global short* correction_cell(const Search* search, uint part)
{
    const Position* position = &search->board.position;
    const uint moves = search->node.previous & (MAN_MASK | MAN_MASK << MAN_BITS * (part == 3 ? 1 : 2));
    const uint key =
        (part < 3 ? (uint)(position->part_keys >> 16 * part) : moves * 0x9E3779B1U >> 19) % CORRECTION_CELLS;
    return search->history + (CORRECTION_HISTORY + (part * CORRECTION_CELLS + key) * 2 + position->side);
}

// This lane's share of how far searches have differed from the evaluation, where one of the parts was the same.
// Spare lanes read too, and `corrected` drops their values: choosing here would wait for the read.
INLINE int fetch_correction(const Search* search)
{
    int sum = 0;
    FOR_MY_ROUNDS (part, CORRECTION_PARTS)
        sum += *correction_cell(search, min(part, CORRECTION_PARTS - 1U));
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
    FOR_MY_SHARE (part, CORRECTION_PARTS) {
        global short* cell = correction_cell(search, part);
        *cell = nudged(*cell, bonus, CORRECTION_LIMIT);
    }
    lanes_rejoin();
}

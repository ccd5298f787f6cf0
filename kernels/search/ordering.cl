// The order of a node's moves. Each lane rates one move, and a maximum over the lanes picks the next.
#pragma once

#include "chess/exchange.cl"
#include "chess/move_generation.cl"
#include "search/history.cl"
#include "search/team.cl"

// Places in the order fall into bands. A capture starts as promising, and is demoted if it proves to lose material.
enum {
    PLACE_LOSING = 0,
    PLACE_QUIET = 0x4000,
    PLACE_QUIET_MIDDLE = 0x8000,
    PLACE_PROMISING = 0xC000,
    PLACE_TABLE_MOVE = 0xFFFF,
};

// Above every entry of the quiet band, and below every promising one.
#define QUIET_CEILING ((uint)PLACE_PROMISING << 16)

// Within a band, each better type of man captured or promoted to raises a move by this much.
enum { CAPTURE_STEP = 1600, PROMOTION_STEP = 800 };

typedef struct {
    uint entry; // 0 when no move is left.
    uint last_entry;
    uint rank;
} Pick;

INLINE uint place_of(uint entry)
{
    return entry >> 16;
}

// Whether the move is among the quiet ones that have not been put off.
INLINE bool is_in_quiet_band(uint entry)
{
    return place_of(entry) - PLACE_QUIET < PLACE_PROMISING - PLACE_QUIET;
}

// For a move just generated.
INLINE Action action_of_generated(const Board* board, uint move)
{
    const uint mover = our_type_on(board, move_from(move));
    const bool is_en_passant = (move_to(move) == board->position.en_passant) & (mover == PAWN);
    const uint captured = their_type_on(board, move_to(move));
    return action_of(&board->position, move, max(mover, move_promotion(move)), is_en_passant ? PAWN : captured);
}

INLINE uint placed_man(const Board* board, Action action)
{
    return narrow(make_man(action.placed, board->position.side, move_to(action.move)));
}

// Direct checks only.
INLINE bool gives_check(const Board* board, Action action)
{
    const uint king = their_king(&board->position);
    const Bitboard path = between(board->geometry, king, move_to(action.move));
    return contains(board->geometry->reach[placed_man(board, action)], king) & !(path & board->position.occupied);
}

// For a quiet move just generated: whether it takes its man into or out of the reach of a lesser one, or threatens a
// greater. In Elo: 3 +- 2, 2 +- 2 and 5 +- 2.
INLINE int threat_merit(const Search* search, Action action, bool checks, bool escapes)
{
    const Board* board = &search->board;
    local const Army* enemy = enemy_of(board);
    const uint type = action.placed;
    const Bitboard lesser = (type - KNIGHT <= QUEEN - KNIGHT ? enemy->attacks[PAWN_GRADE] : 0) |
                            (type - ROOK <= QUEEN - ROOK ? enemy->attacks[MINOR_GRADE] : 0);
    const Bitboard greater =
        (type == PAWN ? enemy->men[MINOR_GRADE] : 0) | enemy->men[ROOK_GRADE] | enemy->men[QUEEN_GRADE];
    const Bitboard reach = board->geometry->reach[placed_man(board, action)];
    const bool is_safe = type + action.enters_danger <= KNIGHT;
    const int threat = (is_safe & !checks & ((reach & greater) != 0)) ? TUNED(search, THREAT_BONUS) : 0;
    const int flight = contains(lesser, move_from(action.move)) ? TUNED(search, FLIGHT_BONUS)
                       : escapes                                ? -TUNED(search, FLIGHT_BONUS) / 4
                                                                : 0;
    return threat + (!contains(lesser, move_to(action.move)) ? flight : checks ? 0 : -TUNED(search, EXPOSURE_MALUS));
}

// What speaks for a quiet move: its history, and that it checks, did well at this height, or gets a piece out of
// attack. A check is trusted even on an attacked square and with a poor history, since many mates look just so.
// In Elo: checks 9 +- 3, trusting them 4 +- 7, killers 6 +- 3, escapes 1 +- 3.
INLINE int quiet_merit(const Search* search, Action action, int history, uint killer)
{
    const bool checks = gives_check(&search->board, action);
    const int record = checks ? (max(history, 0) >> 1) + TUNED(search, CHECK_BONUS) : history >> 1;
    const bool escapes = (action.placed != PAWN) & action.leaves_danger;
    return record + (action.move == killer ? TUNED(search, KILLER_BONUS) : 0) +
           (escapes ? TUNED(search, ESCAPE_BONUS) : 0) + threat_merit(search, action, checks, escapes);
}

INLINE int quiet_place(int merit)
{
    return clamp(PLACE_QUIET_MIDDLE + merit, (int)PLACE_QUIET, PLACE_PROMISING - 1);
}

INLINE int tactical_gain(Action action)
{
    return CAPTURE_STEP * action.captured + PROMOTION_STEP * move_promotion(action.move);
}

INLINE uint rate(const Search* search, Action action, uint killer)
{
    const uint promotion = move_promotion(action.move);
    const int history = history_of(search, action);
    // Many lanes rate every move both ways, and keep the rating that fits.
    const bool needs_merit = LANES > 1 || !action.is_tactical;
    const int merit =
        needs_merit ? quiet_merit(search, action, history, killer) + ordering_noise(search, action.move) : 0;
    const int band = promotion - KNIGHT <= ROOK - KNIGHT ? PLACE_LOSING : PLACE_PROMISING;
    const int tactical = band + HISTORY_LIMIT / 4 + tactical_gain(action) + (history >> 2);
    const int quiet = quiet_place(merit);
    return action.is_tactical ? tactical : quiet;
}

// Fills the list from the moves just generated: the last rounds are held, and any before them go beyond the held
// places. The table's move counts only if it is among them.
INLINE void order_moves(Search* search)
{
    Node* node = &search->node;
    const uint killer = frame_of(search)->killer;
    forget_moves(search);
    FOR_SOME_ROUNDS (i, node->move_count) {
        const uint move = search->board.scratch->moves[min(i, node->move_count - 1)];
        const uint rating = rate(search, action_of_generated(&search->board, move), killer);
        const uint place = move == probe_move(node->probe) ? PLACE_TABLE_MOVE : rating;
        if (i >= HELD_ROUNDS * LANES)
            frame_of(search)->list[i] = search->held[1];
        search->held[1] = search->held[0];
        search->held[0] = ((move == node->excluded) | (i >= node->move_count)) ? 0 : (place << 16) + move;
    }
    lanes_rejoin();
}

// For work on the whole list, which `hold_moves` must end.
INLINE global uint* release_moves(const Search* search)
{
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        frame_of(search)->list[i * LANES + lane_id()] = search->held[i];
    return frame_of(search)->list;
}

INLINE void hold_moves(Search* search)
{
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] = frame_of(search)->list[i * LANES + lane_id()];
}

// Leaves out the moves that the host did not list, those that have a line already, and those of other workers' tasks.
INLINE Step restrict_root_moves(Search* search)
{
    global const Root* root = search->root;
    global const Worker* worker = search->worker;
    global uint* list = release_moves(search);
    FOR_MY_ROUNDS (i, search->node.move_count) {
        uint is_kept = root->move_count == 0;
        ROLLED_FOR (uint j = 0; j < root->move_count; ++j)
            is_kept |= root->moves[j] == play_move(list[i]);
        ROLLED_FOR (uint j = 0; j < worker->drafted; ++j)
            is_kept &= search->stack->drafts[j].moves[0] != play_move(list[i]);
        is_kept &= (worker->task == 0) | (worker->task >= TASK_OF_REST) | (worker->task == play_move(list[i]));
        list[i] *= is_kept;
    }
    lanes_rejoin();
    hold_moves(search);
    return STEP_NEXT_MOVE;
}

// Once the ceiling is taken off, the entries below it have wrapped round to the top.
RARE uint greatest_unheld(global const Frame* frame, uint count, uint ceiling, uint greatest)
{
    FOR_SOME_ROUNDS (i, count - HELD_ROUNDS * LANES)
        greatest = max(greatest, frame->list[HELD_ROUNDS * LANES + i] - ceiling);
    return greatest;
}

INLINE Pick pick_move(Search* search)
{
    Node* node = &search->node;
    uint greatest = -node->ceiling;
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        greatest = max(greatest, search->held[i] - node->ceiling);
    if (node->move_count > HELD_ROUNDS * LANES)
        greatest = greatest_unheld(frame_of(search), node->move_count, node->ceiling, greatest);
    const Pick pick = {node->ceiling + lanes_max(search->board.lanes, greatest), node->ceiling, node->rank++};
    node->ceiling = pick.entry;
    return pick;
}

RARE void replace_unheld(global Frame* frame, uint count, uint entry, uint replacement)
{
    FOR_SOME_ROUNDS (i, count - HELD_ROUNDS * LANES) {
        global uint* each = frame->list + HELD_ROUNDS * LANES + i;
        *each = *each == entry ? replacement : *each;
    }
}

// Sends the move just picked to the back of the order: a capture among the losing ones, and a quiet move behind them.
INLINE void demote(Search* search, uint entry)
{
    const uint demoted = entry >= QUIET_CEILING ? entry - QUIET_CEILING : play_move(entry);
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] = search->held[i] == entry ? demoted : search->held[i];
    if (search->node.move_count > HELD_ROUNDS * LANES)
        replace_unheld(frame_of(search), search->node.move_count, entry, demoted);
}

INLINE void skip_remaining_quiets(Node* node)
{
    node->ceiling = (uint)PLACE_QUIET << 16;
}

// How much better than average a quiet move was rated.
INLINE int quiet_history(uint entry)
{
    return place_of(entry) == PLACE_TABLE_MOVE ? 0 : (int)place_of(entry) - PLACE_QUIET_MIDDLE;
}

// The same for a tactical move, which is a quarter of its history.
INLINE int tactical_history(uint entry, Action action)
{
    const int gain = tactical_gain(action);
    return place_of(entry) == PLACE_TABLE_MOVE ? 0 : (int)(place_of(entry) % PLACE_QUIET) - gain - HISTORY_LIMIT / 4;
}

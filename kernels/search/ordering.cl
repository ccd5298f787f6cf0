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
INLINE Play play_of_generated(const Board* board, uint move)
{
    const uint mover = board->scratch->generated.man_on[move_from(move)];
    const uint target =
        contains(board->position.occupied, move_to(move)) ? board->scratch->generated.man_on[move_to(move)] : 0;
    const bool is_en_passant = move_to(move) == board->position.en_passant && type_of(mover) == PAWN;
    const uint captured = is_en_passant ? PAWN : colour_of(target ^ mover) ? type_of(target) : NO_TYPE;
    return make_play(move, max(type_of(mover), move_promotion(move)), captured);
}

// Direct checks only.
INLINE bool gives_check(const Board* board, Play play)
{
    const uint placed = make_man(play_placed(play), board->position.side, move_to(play));
    return !(path_to(board->geometry, placed, their_king(&board->position)) & board->position.occupied);
}

// For a quiet move just generated: whether it takes its man into or out of the reach of a lesser one, or threatens a
// greater. In Elo: 3 +- 2, 2 +- 2 and 5 +- 2.
INLINE int threat_merit(const Search* search, Play play, bool checks, bool escapes)
{
    const Board* board = &search->board;
    local const Army* enemy = &board->scratch->generated.enemy;
    const uint type = play_placed(play);
    const uint to = move_to(play);
    const Bitboard lesser = (type - KNIGHT <= QUEEN - KNIGHT ? enemy->attacks[PAWN_GRADE] : 0) |
                            (type - ROOK <= QUEEN - ROOK ? enemy->attacks[MINOR_GRADE] : 0);
    const Bitboard greater =
        (type == PAWN ? enemy->men[MINOR_GRADE] : 0) | enemy->men[ROOK_GRADE] | enemy->men[QUEEN_GRADE];
    const Bitboard reach = board->geometry->reach[make_man(type, board->position.side, to)];
    const bool is_safe = (type == PAWN) | ((type == KNIGHT) & !contains(search->node.danger, to));
    const int threat = (is_safe & !checks & ((reach & greater) != 0)) ? TUNED(search, THREAT_BONUS) : 0;
    const int flight = contains(lesser, move_from(play)) ? TUNED(search, FLIGHT_BONUS)
                       : escapes                         ? -TUNED(search, FLIGHT_BONUS) / 4
                                                         : 0;
    return threat + (!contains(lesser, to) ? flight : checks ? 0 : -TUNED(search, EXPOSURE_MALUS));
}

// What speaks for a quiet move: its history, and that it checks, did well at this height, or gets a piece out of
// attack. A check is trusted even on an attacked square and with a poor history, since many mates look just so.
// In Elo: checks 9 +- 3, trusting them 4 +- 7, killers 6 +- 3, escapes 1 +- 3.
INLINE int quiet_merit(const Search* search, Play play, int history, uint killer)
{
    const bool checks = gives_check(&search->board, play);
    const int record = (checks ? max(history, 0) : history) >> 1;
    const bool killed = play_move(play) == killer;
    const bool escapes = play_placed(play) != PAWN && contains(search->node.danger, move_from(play));
    return record + (checks ? TUNED(search, CHECK_BONUS) : 0) + (killed ? TUNED(search, KILLER_BONUS) : 0) +
           (escapes ? TUNED(search, ESCAPE_BONUS) : 0) + threat_merit(search, play, checks, escapes);
}

INLINE int quiet_place(int merit)
{
    return clamp(PLACE_QUIET_MIDDLE + merit, (int)PLACE_QUIET, PLACE_PROMISING - 1);
}

INLINE int tactical_gain(Play play)
{
    return CAPTURE_STEP * play_captured(play) + PROMOTION_STEP * move_promotion(play);
}

INLINE uint rate(const Search* search, Play play, uint killer)
{
    const uint promotion = move_promotion(play);
    const int history = history_of(search, play);
    // Many lanes rate every move both ways, even where the enemy's army is stale, and keep the rating that fits.
    const bool needs_merit = LANES > 1 || !is_tactical(play);
    const int merit =
        needs_merit ? quiet_merit(search, play, history, killer) + ordering_noise(search, play_move(play)) : 0;
    const int band = promotion == NO_TYPE || promotion == QUEEN ? PLACE_PROMISING : PLACE_LOSING;
    const int gain = tactical_gain(play);
    const int quiet = quiet_place(merit);
    return is_tactical(play) ? band + gain + ((HISTORY_LIMIT + history) >> 2) : quiet;
}

// Leaves out the moves that the host did not list, those that have a line already, and those of other workers' tasks.
RARE void restrict_root_moves(global uint* list, uint count, global const Root* root, global const Line* drafts,
                              global const Worker* worker)
{
    FOR_MY_ROUNDS (i, count) {
        uint kept = root->move_count == 0;
#pragma unroll 1
        for (uint j = 0; j < root->move_count; ++j)
            kept |= root->moves[j] == play_move(list[i]);
#pragma unroll 1
        for (uint j = 0; j < worker->drafted; ++j)
            kept &= drafts[j].moves[0] != play_move(list[i]);
        kept &= (worker->task == 0) | (worker->task >= TASK_OF_REST) | (worker->task == play_move(list[i]));
        list[i] *= kept;
    }
}

// Fills the frame's list from the moves just generated. The table's move counts only if it is among them.
INLINE void order_moves(Search* search)
{
    Node* node = &search->node;
    const uint killer = frame_of(search)->killer;
    search->held[0] = 0; // Or the last node's entry would keep its register until here.
    FOR_SOME_ROUNDS (i, node->move_count) {
        const uint move = search->board.scratch->generated.moves[min(i, node->move_count - 1)];
        const uint rating = rate(search, play_of_generated(&search->board, move), killer);
        const uint place = move == probe_move(node->probe) ? PLACE_TABLE_MOVE : rating;
        const uint entry = move == node->excluded || i >= node->move_count ? 0 : place << 16 | move;
        frame_of(search)->list[i] = entry;
        search->held[1] = search->held[0];
        search->held[0] = entry;
    }
    if (node->excluded == SOME_MOVES) {
        restrict_root_moves(frame_of(search)->list, node->move_count, search->root, search->stack->drafts,
                            search->worker);
        hold_moves(search);
    }
    lanes_rejoin();
}

INLINE Pick pick_move(Search* search)
{
    Node* node = &search->node;
    const uint first = search->held[0] < node->ceiling ? search->held[0] : 0;
    const uint second = ((search->held[1] < node->ceiling) & (node->move_count > LANES)) ? search->held[1] : 0;
    uint greatest = max(first, second);
    if (node->move_count > HELD_ROUNDS * LANES)
        greatest = my_greatest_below(frame_of(search)->list, node->move_count, node->ceiling, greatest);
    node->ceiling = lanes_max(search->board.lanes, greatest);
    const Pick pick = {node->ceiling, node->rank++};
    return pick;
}

// Sends the move just picked to the back of the order: a capture among the losing ones, and a quiet move behind them.
INLINE void demote(Search* search, uint entry)
{
    global uint* list = frame_of(search)->list;
    const uint fall = min(place_of(entry), (uint)PLACE_PROMISING) << 16;
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] -= search->held[i] == entry ? fall : 0;
    FOR_MY_ROUNDS (i, search->node.move_count)
        list[i] -= list[i] == entry ? fall : 0;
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
INLINE int tactical_history(uint entry, Play play)
{
    const int gain = tactical_gain(play);
    return place_of(entry) == PLACE_TABLE_MOVE ? 0 : (int)(place_of(entry) % PLACE_QUIET) - gain - HISTORY_LIMIT / 4;
}

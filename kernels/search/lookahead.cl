// A helper orders its quiet moves anew by what the team has found behind them. Each lane looks up one move's position,
// so all of them cost one wait for memory. It does so only once the table's move and the captures have failed to cut.
// A small team leaves less to find, and is likely on a CPU, where this costs 15% of the speed.
#pragma once

#include "search/ordering.cl"

INLINE bool looks_ahead(const Search* search, Pick pick)
{
    const bool is_first_quiet = (pick.last_entry > QUIET_CEILING) & is_in_quiet_band(pick.entry);
    return is_first_quiet & (search->node.depth >= search->style.lookahead_depth) & !search->board.position.in_check;
}

// Wrong for castling and where a capture en passant follows, so nothing is found for those.
INLINE Key key_after_quiet(const Board* board, uint move)
{
    const Position* position = &board->position;
    global const Geometry* geometry = board->geometry;
    const uint mover = make_man(our_type_on(board, move_from(move)), position->side, move_from(move));
    const uint moved = mover ^ move_from(move) ^ move_to(move);
    const Traits traits = traits_of(geometry, mover);
    const uint lost = type_of(mover) == KING ? 0xFF << 8 * position->side : traits.parts >> 48;
    return position->key ^ traits.key ^ geometry->traits[moved].key ^
           state_key(position->side, position->castling, position->en_passant) ^
           state_key(position->side ^ 1, position->castling & ~lost, NO_SQUARE);
}

// With 66 workers, in Elo: a move that has beaten alpha 6 +- 9, one that has been refuted 7 +- 5, and what a move does
// to the evaluation 9 +- 9.
INLINE int merit_by_table(const Search* search, Probe child)
{
    enum { REFUTATION_PLIES = 3, TEMPO = 140, LARGE_GAIN = 300 };
    const Node* node = &search->node;
    const int score = probe_score(child);
    const bool is_settled = probe_settles(child, score, -node->alpha);
    const bool is_deep = probe_depth(child) + REFUTATION_PLIES >= node->depth;
    const int verdict = -score > node->alpha ? TUNED(search, TEAM_HOPE_BONUS)
                        : is_deep            ? -TUNED(search, TEAM_REFUTED_MALUS)
                                             : 0;
    const int gain = clamp(TEMPO - probe_eval(child) - probe_eval(node->probe), -LARGE_GAIN, (int)LARGE_GAIN);
    return (is_settled ? verdict : 0) + (has_eval(child) ? gain * TUNED(search, TEAM_GAIN_SCALE) : 0);
}

// Takes back the pick of the first quiet move, and rates them all again. All lanes enter.
INLINE Step look_ahead(Search* search)
{
    Node* node = &search->node;
    const Board* board = &search->board;
    global uint* list = release_moves(search);
    lanes_sync();
    FOR_MY_SLOTS (i) // The children have used the scratch.
        note_man(board, i);
    lanes_sync();
    FOR_MY_ROUNDS (i, node->move_count) {
        const uint entry = list[i];
        if (is_in_quiet_band(entry)) {
            const Probe child = look_alone(&search->table, key_after_quiet(board, play_move(entry)));
            list[i] = (uint)quiet_place(quiet_history(entry) + merit_by_table(search, child)) << 16 | play_move(entry);
        }
        lanes_rejoin();
    }
    hold_moves(search);
    node->ceiling = QUIET_CEILING;
    --node->rank;
    return STEP_NEXT_MOVE;
}

// Takes a team's game from one search to the next: plays the move, applies the rules, and sets the next root.
// All lanes enter these functions.
#pragma once

#include "chess/draws.cl"
#include "chess/move_generation.cl"
#include "endings/probe.cl"
#include "platform/memory.cl"
#include "search/team.cl"
#include "search/vote.cl"
#include "zugwarp/shared/game_records.h"

enum {
    LOPSIDED_OPENING = 500,
    MAX_OPENINGS = 16,
    WINNING_PLIES = 6,
    LEVEL_SCORE = 10,
    LEVEL_PLIES = 16,
    LEVEL_FROM_PLY = 80,
};

typedef struct {
    Board board;
    global const Order* order;
    global GameRecord* game;
    global Root* root;
    global const Directory* tablebases;
    uint past_count;
} Referee;

INLINE uint ending_by_rule(Referee* referee)
{
    Board* board = &referee->board;
    if (count_legal_moves(board) == 0)
        return board->position.in_check ? ENDED_BY_CHECKMATE : ENDED_BY_STALEMATE;
    if (is_repetition(board, referee->root->past + referee->past_count, referee->past_count, 0))
        return ENDED_BY_REPETITION;
    if (has_fifty_moves(&board->position))
        return ENDED_BY_FIFTY_MOVES;
    return is_dead_material(board) ? ENDED_BY_MATERIAL : NOT_ENDED;
}

INLINE void play(Referee* referee, uint move, int score, bool was_searched)
{
    Board* board = &referee->board;
    global GameRecord* game = referee->game;
    const Change change = describe_move(board, move);
    const bool is_quiet = was_searched && !board->position.in_check && captured_type(change) == NO_TYPE &&
                          move_promotion(move) == NO_TYPE;
    lanes_sync();
    if (is_leader()) {
        referee->root->past[referee->past_count] = board->position.key;
        game->moves[game->plies].move = move | (is_quiet ? QUIET_MOVE : 0);
        game->moves[game->plies].score = score;
        ++game->plies;
    }
    lanes_sync();
    apply_change(board, change);
    survey(board);
    referee->past_count = board->position.halfmoves == 0 ? 0 : referee->past_count + 1;
}

// Each legal move draws a lot, so the choice does not depend on the order of the list.
INLINE uint random_move(Board* board, ulong seed)
{
    const uint count = generate_moves(board);
    uint best = 0;
    FOR_MY_SHARE (i, count) {
        const uint move = board->scratch->moves[i];
        best = max(best, (uint)scramble(seed + move) << 16 | move);
    }
    return lanes_max(board->lanes, best) & 0xFFFF;
}

// Sets up the order's position and plays its random plies, or as many as the rules allow.
INLINE void draw_opening(Referee* referee)
{
    global GameRecord* game = referee->game;
    const ulong seed = scramble(scramble(referee->order->seed) + game->openings);
    lanes_sync();
    if (is_leader()) {
        game->plies = 0;
        ++game->openings;
    }
    load_setup(&referee->board, &referee->order->start);
    survey(&referee->board);
    referee->past_count = 0;
    for (uint ply = 0; ply < referee->order->random_plies && ending_by_rule(referee) == NOT_ENDED; ++ply)
        play(referee, random_move(&referee->board, scramble(seed + ply)), 0, false);
}

// Counts the plies for which both players have seen the same outcome. `score` is White's.
INLINE void note_agreement(Referee* referee, int score)
{
    global GameRecord* game = referee->game;
    if (is_leader()) {
        const int lead = referee->order->winning_score;
        game->winning = score >= lead ? max(game->winning, 0) + 1 : score <= -lead ? min(game->winning, 0) - 1 : 0;
        game->level = abs(score) <= LEVEL_SCORE && referee->board.position.halfmoves != 0 ? game->level + 1 : 0;
    }
}

INLINE uint ending_by_agreement(const Referee* referee)
{
    global const GameRecord* game = referee->game;
    if (abs(game->winning) >= WINNING_PLIES)
        return ENDED_BY_AGREED_WIN;
    if ((game->level >= LEVEL_PLIES && game->plies >= LEVEL_FROM_PLY) ||
        referee->board.position.halfmoves >= referee->order->idle_plies)
        return ENDED_BY_AGREED_DRAW;
    return game->plies >= referee->order->most_plies ? ENDED_BY_LENGTH : NOT_ENDED;
}

// The device has no distances to steer by, so an ending that is in the tablebases is not played out.
INLINE uint ending_by_tablebases(Referee* referee)
{
    const Position* position = &referee->board.position;
    if (position->halfmoves != 0)
        return NOT_ENDED;
    const int wdl = probe_wdl(&referee->board, referee->tablebases, referee->order->tablebase_men);
    if (wdl == WDL_UNKNOWN)
        return NOT_ENDED;
    if (is_leader())
        referee->game->winning = position->side == WHITE ? wdl : -wdl;
    lanes_sync();
    return abs(wdl) == WDL_WIN ? ENDED_BY_AGREED_WIN : ENDED_BY_AGREED_DRAW;
}

INLINE void end_game(Referee* referee, uint ending)
{
    global GameRecord* game = referee->game;
    const bool white_wins = ending == ENDED_BY_CHECKMATE ? referee->board.position.side == BLACK : game->winning > 0;
    const bool is_won = ending == ENDED_BY_CHECKMATE || ending == ENDED_BY_AGREED_WIN;
    lanes_sync();
    if (is_leader()) {
        game->ending = ending;
        game->result = !is_won ? DRAWN : white_wins ? WHITE_WINS : BLACK_WINS;
        referee->root->searchers.workers = 0;
    }
}

// Hands the position to a colour's player, or to the judge.
INLINE void start_search(Referee* referee, uint searcher)
{
    global Root* root = referee->root;
    lanes_sync();
    store_setup(&referee->board, &root->setup);
    COPY_RECORD(&root->searchers, &referee->order->searchers[searcher]);
    if (is_leader()) {
        root->past_count = referee->past_count;
        root->memory = referee->order->memories[searcher == BLACK];
        // Memory is cleared for the judge, and for each player's first move unless the other has been using it.
        const uint searched = referee->game->plies - referee->order->random_plies;
        const bool is_shared =
            referee->order->memories[WHITE].first_history == referee->order->memories[BLACK].first_history;
        root->forgets = searched < (is_shared ? 1 : 2);
        root->age = referee->game->plies / 2 + 1;
        ++root->serial;
        referee->game->is_judging = searcher == JUDGE;
    }
}

INLINE void begin_game(Referee* referee)
{
    global GameRecord* game = referee->game;
    lanes_sync();
    if (is_leader()) {
        game->serial = referee->order->serial;
        game->ending = NOT_ENDED;
        game->nodes = 0;
        game->openings = 0;
        game->winning = 0;
        game->level = 0;
    }
    lanes_sync();
}

// A random opening stands only if a short search finds it playable. The judge is the same whoever plays, and starts
// from nothing, so both games of a pair get the same opening.
INLINE void advance_game(Referee* referee, global const Worker* workers)
{
    Board* board = &referee->board;
    global const Order* order = referee->order;
    global GameRecord* game = referee->game;
    const bool is_new = game->serial != order->serial;
    if (!is_new && (game->ending != NOT_ENDED || !team_has_finished(workers, referee->root)))
        return;

    const bool in_opening = is_new || game->is_judging;
    bool draws_opening = is_new;
    if (is_new) {
        begin_game(referee);
    } else {
        const uint best = best_worker(board->lanes, workers, referee->root);
        global const Line* line = &workers[elected_worker(board->lanes, workers, referee->root, best)].line;
        const ulong nodes = team_nodes(board->lanes, workers, referee->root);
        load_setup(board, &referee->root->setup);
        survey(board);
        referee->past_count = referee->root->past_count;
        if (is_leader())
            game->nodes += nodes;
        if (in_opening) {
            draws_opening = abs(line->score) > LOPSIDED_OPENING && game->openings < MAX_OPENINGS;
        } else {
            note_agreement(referee, board->position.side == WHITE ? line->score : -line->score);
            play(referee, line->moves[0], line->score, true);
        }
    }

    uint ending;
    do {
        if (draws_opening)
            draw_opening(referee);
        lanes_sync();
        ending = ending_by_rule(referee);
        if (ending == NOT_ENDED)
            ending = ending_by_tablebases(referee);
        if (ending == NOT_ENDED)
            ending = ending_by_agreement(referee);
    } while (draws_opening && ending != NOT_ENDED && order->random_plies != 0 && game->openings < MAX_OPENINGS);

    const bool needs_judge = draws_opening && order->random_plies != 0;
    if (ending != NOT_ENDED)
        end_game(referee, ending);
    else
        start_search(referee, needs_judge ? JUDGE : board->position.side);
}

// The rules by which the search looks at less, or at more, than every move to the full depth.
#pragma once

#include "search/ordering.cl"

enum {
    ONE_PLY = 1024,
    REVERSE_FUTILITY_DEPTH = 9,
    RAZORING_DEPTH = 3,
    SHORTCUT_DEPTH = 2,
    INTERNAL_REDUCTION_DEPTH = 4,
    FUTILITY_DEPTH = 8,
    HISTORY_PRUNING_DEPTH = 4,
    MOST_MEN_WITHOUT_NULL_MOVE = 7,
};

// Castling counts too, and a capture en passant does not. Reducing quiet moves more then gains 8 +- 6 Elo.
INLINE bool table_move_captures(const Search* search)
{
    const uint move = probe_move(search->node.probe);
    return (move != 0) & contains(search->board.position.occupied, move_to(move));
}

// A side so far ahead that even a loss of a margin per ply keeps it above beta needs no search. 74 +- 15 Elo.
// If the table has a quiet move, an earlier search found one necessary. 2 +- 4.
INLINE bool reverse_futility_applies(const Search* search)
{
    const Node* node = &search->node;
    return may_guess(search) & (node->depth <= REVERSE_FUTILITY_DEPTH) & !is_decisive(node->beta) &
           ((probe_move(node->probe) == 0) | table_move_captures(search));
}

INLINE int reverse_futility_margin(const Search* search)
{
    const Node* node = &search->node;
    const int relief = is_improving(node) ? TUNED(search, REVERSE_FUTILITY_IMPROVING) : 0;
    return max(TUNED(search, REVERSE_FUTILITY_MARGIN) * node->depth - relief, 0);
}

// A side far behind near the horizon can be saved by a capture only. 3 +- 3 Elo.
INLINE bool razoring_applies(const Search* search, int estimate)
{
    const Node* node = &search->node;
    return may_guess(search) & (node->depth <= RAZORING_DEPTH) &
           (estimate + TUNED(search, RAZORING_MARGIN) * node->depth <= node->alpha) & !is_decisive(node->alpha);
}

// A node that matters but has no move in the table is new, and a shallower search is the cheapest way to get one.
// 4 +- 3 Elo.
INLINE bool internal_reduction_applies(const Search* search)
{
    const Node* node = &search->node;
    return node->depth >= INTERNAL_REDUCTION_DEPTH && node->ply > 0 && node->kind != NODE_ALL &&
           probe_move(node->probe) == 0;
}

INLINE bool is_calm(const Search* search)
{
    return may_guess(search) & !search->board.position.in_check;
}

// A pass hides a zugzwang however deep the search, and the fewer the men, the likelier one is. So passing ends at a
// depth that falls with their number. -3 +- 13 Elo.
INLINE bool is_too_deep_to_pass(const Search* search)
{
    return search->node.depth >= 2 * ((int)size_of(search->board.position.occupied) - MOST_MEN_WITHOUT_NULL_MOVE);
}

// A side that stays above beta even after passing need not find its best move. With pawns alone, passing may be best.
// 7 +- 14 Elo, and 7 +- 4 more for a margin that shrinks with the depth.
INLINE bool null_move_applies(const Search* search)
{
    const Node* node = &search->node;
    const bool table_objects = probe_bound(node->probe) == BOUND_UPPER && probe_score(node->probe) < node->beta;
    const int margin = max(TUNED(search, NULL_MARGIN) * (16 - node->depth) >> 3, 0);
    const bool is_ahead = (node->eval >= node->beta + margin) & !table_objects & !is_decisive(node->beta);
    return (is_calm(search) & is_ahead & (placed_ago(node, 1) != 0) & !is_too_deep_to_pass(search)) &&
           has_pieces(&search->board);
}

INLINE int null_move_depth(const Search* search)
{
    const Node* node = &search->node;
    const int lead = min((node->eval - node->beta) * TUNED(search, NULL_REDUCTION_PER_LEAD), 3 * ONE_PLY);
    const int reduction = TUNED(search, NULL_REDUCTION) + TUNED(search, NULL_REDUCTION_PER_PLY) * node->depth + lead;
    return max(node->depth - (reduction >> 10), 0);
}

// Extensions end at twice the iteration's depth, so that they cannot feed each other for ever.
INLINE bool may_extend(const Search* search)
{
    return search->node.ply < 2 * search->iteration;
}

// The table's move is singular, and searched deeper, if no other move comes near its score in a shallow search.
// 12 +- 3 Elo.
INLINE bool singular_test_applies(const Search* search)
{
    const Node* node = &search->node;
    const bool has_room = search->height - node->ply < MAX_TRIALS;
    return has_room & (node->depth >= search->style.singular_depth) & (node->ply > 0) & may_extend(search) &
           (probe_move(node->probe) != 0) & ((probe_bound(node->probe) & BOUND_LOWER) != 0) &
           (probe_depth(node->probe) >= node->depth - 3) & (abs(probe_score(node->probe)) < SCORE_MAX_EVAL);
}

// Too near the horizon for that test, a move counts as singular if it cut where the evaluation does not. 6 +- 4 Elo.
INLINE bool looks_singular(const Search* search)
{
    const Node* node = &search->node;
    return is_calm(search) && node->kind == NODE_CUT && node->depth < search->style.singular_depth &&
           may_extend(search) && probe_bound(node->probe) == BOUND_LOWER &&
           node->eval + TUNED(search, SINGULAR_SHALLOW_MARGIN) <= node->alpha;
}

INLINE int singular_beta(const Search* search)
{
    const Node* node = &search->node;
    return probe_score(node->probe) - (TUNED(search, SINGULAR_MARGIN) * node->depth >> 4);
}

// `others` is the best that the other moves could do. If one comes near, a move that is expected to cut is one of
// several that would, and needs less proof.
INLINE int singular_extension(const Search* search, int others)
{
    const Node* node = &search->node;
    if (others >= singular_beta(search))
        return node->kind == NODE_CUT || probe_score(node->probe) >= node->beta ? -2 : node->extension;
    const bool by_far = others < singular_beta(search) - TUNED(search, SINGULAR_DOUBLE_MARGIN);
    return node->kind != NODE_PV && by_far && node->ply < search->iteration ? 2 : 1;
}

// 16 times the binary logarithm, drawn straight between powers of two. Below 2^24, a float holds just that.
INLINE int log2_sixteenths(uint n)
{
    return (as_int((float)n) >> 19) - 16 * 127;
}

// The later a move comes in the order and the deeper the node, the less of the depth it is first searched with.
INLINE int base_reduction(const Search* search, uint rank)
{
    const int growth = log2_sixteenths(search->node.depth) * log2_sixteenths(rank + 1);
    return TUNED(search, REDUCTION_BASE) + (growth * TUNED(search, REDUCTION_SCALE) >> 6);
}

// A position whose evaluation needed much correction is hard to judge, and is reduced less. 4 +- 4 Elo.
INLINE int reduction_spared_by_doubt(const Search* search)
{
    enum { USUAL_CORRECTION = 35, LARGE_CORRECTION = 200 };
    const Node* node = &search->node;
    const int correction = min(abs(node->eval - probe_eval(node->probe)), (uint)LARGE_CORRECTION);
    return (correction - USUAL_CORRECTION) * TUNED(search, REDUCTION_CORRECTION);
}

// `reduction`, here and below, is the move's `base_reduction`: one copy of that code serves all.
// 91 +- 16 Elo. Sparing the root gains 11 +- 7 at 8,000 nodes a move and 2 +- 8 at 25 ms, and loses 12 +- 9 at 1,000.
INLINE int late_reduction(const Search* search, Pick pick, Action action, int reduction)
{
    const Node* node = &search->node;
    reduction -= action.is_tactical ? TUNED(search, REDUCTION_TACTICAL)
                                    : quiet_history(pick.entry) * TUNED(search, REDUCTION_HISTORY) >> 8;
    reduction = plus_if(table_move_captures(search) & !action.is_tactical, reduction, ONE_PLY);
    reduction = plus_if(node->kind == NODE_PV, reduction, -TUNED(search, REDUCTION_PV));
    reduction = plus_if(node->ply == 0, reduction, -TUNED(search, REDUCTION_ROOT));
    reduction = plus_if(node->kind == NODE_CUT, reduction, TUNED(search, REDUCTION_CUT));
    reduction = plus_if(!search->board.position.in_check, reduction, -reduction_spared_by_doubt(search));
    reduction = plus_if(!is_improving(node), reduction, TUNED(search, REDUCTION_WORSENING));
    return max(min(reduction * search->style.reduction >> 18, pick.rank == 0 ? 0 : node->depth - 2), 0);
}

// No move is skipped until one is known that does not lose, or the node could claim a loss that is none.
INLINE bool may_prune(const Search* search)
{
    return !is_whole(search) && search->node.best_score > -SCORE_DECISIVE;
}

// The depth that a quiet move would be searched with, roughly.
INLINE int expected_depth(const Search* search, int reduction)
{
    return max(search->node.depth - (reduction >> 10), 0);
}

// Whether this quiet move, and so every later one, is too late, too poor by history or too far from alpha.
// Checks and moves with a very good history are never too far. In Elo: 0 +- 14, 5 +- 3 and 5 +- 3,
// and 4 +- 2 for a margin that grows with the history.
INLINE bool quiets_are_hopeless(const Search* search, Pick pick, int reduction)
{
    const Node* node = &search->node;
    const int depth = expected_depth(search, reduction);
    const uint patience =
        TUNED(search, LATE_PRUNING_BASE) + TUNED(search, LATE_PRUNING_SCALE) * node->depth * node->depth;
    const bool late = pick.rank >= patience >> (is_improving(node) ? 4 : 5);
    const bool poor = node->depth <= HISTORY_PRUNING_DEPTH &&
                      quiet_history(pick.entry) < -TUNED(search, HISTORY_PRUNING_MARGIN) * node->depth;
    const int hope = node->eval + TUNED(search, FUTILITY_MARGIN) * depth + (quiet_history(pick.entry) >> 5);
    const bool futile = (depth <= FUTILITY_DEPTH) & !search->board.position.in_check &
                        (quiet_history(pick.entry) < TUNED(search, FUTILITY_HISTORY)) & (hope <= node->alpha);
    return late | poor | futile;
}

// The material that a move may lose in the exchange on its square, and still be searched now. It is more for a move
// with a good history, and a capture of the quiescence search must make up for a deficit. In Elo: 8 +- 3 and 2 +- 2.
INLINE int tolerated_loss(const Search* search, uint entry, Action action, bool is_early_capture, int reduction)
{
    enum { HOPELESS_DEFICIT = 2000, SMALL_DEFICIT = 300, SIXTH = 43 };
    const Node* node = &search->node;
    const int depth = expected_depth(search, reduction);
    const int deficit = clamp(node->alpha - node->eval - SMALL_DEFICIT, 0, (int)HOPELESS_DEFICIT);
    const int at_horizon = search->board.position.in_check ? 0 : -deficit;
    const int credit = tactical_history(entry, action) + (is_early_capture ? 100 * (int)action.captured : 0);
    const bool must_be_fair = is_early_capture | (node->depth == 0);
    const int tactical =
        ((node->depth == 0 ? at_horizon : credit) * SIXTH >> 8) +
        (must_be_fair ? TUNED(search, EXCHANGE_FAIR_MARGIN) : TUNED(search, EXCHANGE_TACTICAL_MARGIN) * node->depth);
    const int quiet = TUNED(search, EXCHANGE_QUIET_MARGIN) * depth * depth + (quiet_history(entry) * SIXTH >> 10);
    return (action.is_tactical | (node->depth == 0)) ? tactical : max(quiet, 0);
}

// The quiescence search ends at the first move that is not a promising capture, or after a few that were.
INLINE bool quiescence_is_over(const Search* search, Pick pick)
{
    return (search->node.depth == 0) & may_prune(search) &
           ((pick.entry < QUIET_CEILING) | (search->node.tried >= (uint)TUNED(search, QUIESCENCE_MOVES)));
}

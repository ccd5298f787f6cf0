// Each lane lists the moves of its own position, into one list that the lanes then share out evenly.
#pragma once

#include "chess/attacks.cl"
#include "perft/influence.cl"

enum {
    // Not the most that the lanes' positions can have: when the list overflows, fewer lanes try again.
    LIST_ENTRIES = LANES == 1 ? MAX_MOVES : 48 * LANES,
    // An entry is a move, the lane whose position it is played in, and the number of moves that it stands for.
    LANE_SHIFT = 16,
    WEIGHT_SHIFT = 21,
};

typedef struct {
    uint length; // Grows even when the entries no longer fit.
    uint entries[LIST_ENTRIES];
} List;

typedef struct {
    local List* list;
    Influence influence;
    uint idle_moves; // Passed over so far.
} Lister;

// Where to write `count` entries, or null if they do not fit.
INLINE local uint* claim_entries(local List* list, uint count)
{
    const uint end = LANES == 1 ? (list->length += count) : atomic_add(&list->length, count) + count;
    return end <= LIST_ENTRIES ? list->entries + (end - count) : 0;
}

INLINE uint make_entry(uint move, uint weight)
{
    return move + (lane_id() << LANE_SHIFT) + (weight << WEIGHT_SHIFT);
}

// Lists `base + square * factor` for each of the squares.
INLINE void list_squares(local List* list, Bitboard squares, uint base, uint factor)
{
    local uint* entry = squares != 0 ? claim_entries(list, size_of(squares)) : 0;
    if (entry == 0)
        return;
    SHARE_LOOP_HINT
    do {
        const uint square = last_square(squares);
        squares ^= bit(square);
        *entry++ = make_entry(base, 1) + square * factor;
    } while (squares != 0);
}

INLINE Bitboard without_idle(Lister* lister, Bitboard targets, Bitboard felt)
{
    lister->idle_moves += size_of(targets & ~felt);
    return targets & felt;
}

INLINE void list_man(Lister* lister, uint type, uint from, Bitboard targets)
{
    const Bitboard felt = felt_by(&lister->influence, type);
    targets = without_idle(lister, targets, contains(felt, from) ? ALL_SQUARES : felt);
    list_squares(lister->list, targets, make_move(from, 0, type), make_move(0, 1, 0));
}

INLINE void list_pieces(Lister* lister, global const Geometry* geometry, const Planes* planes, const Limits* limits,
                        uint type)
{
    SHARE_LOOP_HINT
    for (Bitboard men = ours_of_type(planes, type); men != 0; men ^= bit(last_square(men))) {
        const uint from = last_square(men);
        const Bitboard pin = contains(limits->pinned, from) ? geometry->line[limits->king * 64 + from] : ALL_SQUARES;
        const Bitboard attacks = type == KNIGHT ? reach_from(geometry, KNIGHT, from)
                                                : attacks_of(geometry, make_man(type, WHITE, from), all_men(planes));
        list_man(lister, type, from, attacks & pin & limits->allowed);
    }
}

// Lists the moves of one step, after which the pawns are of `type`.
INLINE void list_pawns(local List* list, Bitboard targets, uint step, uint type)
{
    list_squares(list, targets, make_move(0, 0, type) - step, make_move(1, 1, 0));
}

INLINE void list_pawn_moves(Lister* lister, const Planes* planes, const Limits* limits)
{
    const PawnTargets to = pawn_targets(planes, limits);
    const Bitboard felt = felt_by(&lister->influence, PAWN);
    const Bitboard felt_leaps = felt | felt << 16 | their_pawn_attacks(planes) << 8;
    const Bitboard pushes = without_idle(lister, to.pushes, felt | felt << 8 | RANK(8));
    list_pawns(lister->list, without_idle(lister, to.leaps, felt_leaps), 16, PAWN);
    const uint last_type = (pushes | to.rising | to.falling) & RANK(8) ? QUEEN : PAWN;
    SHARE_LOOP_HINT
    for (uint type = PAWN; type <= last_type; ++type) {
        const Bitboard ranks = type == PAWN ? ~RANK(8) : RANK(8);
        list_pawns(lister->list, pushes & ranks, 8, type);
        list_pawns(lister->list, to.rising & ranks, 9, type);
        list_pawns(lister->list, to.falling & ranks, 7, type);
    }
    const uint en_passant = make_move(0, last_square(en_passant_target(planes) | 1), PAWN) | MOVES_TWO_MEN;
    list_squares(lister->list, en_passant_pawns(planes, limits), en_passant, make_move(1, 0, 0));
}

// If `merges_idle`, one pass is listed in place of all the idle moves.
INLINE void list_position(local List* list, global const Geometry* geometry, const Planes* planes, bool merges_idle)
{
    const Limits limits = find_limits(geometry, planes);
    Lister lister = {list, merges_idle ? find_influence(geometry, planes, &limits) : full_influence(), 0};
    list_pawn_moves(&lister, planes, &limits);
    list_squares(list, rooks_that_castle(planes, &limits), make_move(limits.king, 0, KING) | MOVES_TWO_MEN,
                 make_move(0, 1, 0));
    list_man(&lister, KING, limits.king, king_targets(geometry, planes, &limits));
    list_pieces(&lister, geometry, planes, &limits, KNIGHT);
    SHARE_LOOP_HINT
    for (uint type = BISHOP; type <= QUEEN; ++type)
        list_pieces(&lister, geometry, planes, &limits, type);

    local uint* pass = lister.idle_moves != 0 ? claim_entries(list, 1) : 0;
    if (pass != 0)
        *pass = make_entry(make_move(limits.king, limits.king, KING), lister.idle_moves);
}

// Legal moves. Each lane finds the attacks of its men; the opponent's lanes find the checks and pins.
#pragma once

#include "chess/army.cl"
#include "chess/make_move.cl"

typedef struct {
    Bitboard theirs;
    Bitboard pinned;  // Men that alone stand between our king and a slider.
    Bitboard evasion; // Where a man other than the king may go, given the checks.
} Threats;

INLINE Threats find_threats(const Board* board)
{
    const Position* position = &board->position;
    const Army enemy = *enemy_of(board);
    Threats threats = {enemy.men[0] | enemy.men[1] | enemy.men[2] | enemy.men[3], 0, 0};
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Traits traits = traits_of(board->geometry, man);
        const Bitboard path = between(board->geometry, our_king(position), square_of(man));
        const uint blockers = size_of(path & position->occupied);
        const bool aims = !is_ours(board, i) & contains(traits.reach, our_king(position));
        threats.pinned |= (aims & (blockers == 1)) ? path & position->occupied : 0;
        threats.evasion |= (aims & (blockers == 0)) ? path | traits.place : 0;
    }
    uint all[] = {HALVES(threats.pinned), HALVES(threats.evasion)};
    lanes_or_each(board->lanes, all, 4);
    const uint checks = size_of(joined(all + 2) & threats.theirs);
    threats.pinned = joined(all);
    threats.evasion = checks == 0 ? ALL_SQUARES : checks == 1 ? joined(all + 2) : 0;
    return threats;
}

// The rooks on `files` that a king who is not in check may castle with.
RARE Bitboard castling_rooks(global const Geometry* geometry, uint king, uint files, Bitboard occupied, Bitboard danger,
                             Bitboard pinned)
{
    Bitboard rooks = 0;
    for (; files != 0; files ^= 1U << highest_bit(files)) {
        const uint rook = (king & 56) + highest_bit(files);
        const uint king_to = castled_king(king, rook);
        const uint rook_to = castled_rook(king, rook);
        const Bitboard king_path = between(geometry, king, king_to) | bit(king_to);
        const Bitboard rook_path = between(geometry, rook, rook_to) | bit(rook_to);
        const Bitboard others = occupied ^ bit(king) ^ bit(rook);
        // In Chess960 the rook may be all that shields the king's new square.
        if (!((king_path | rook_path) & others) && !(king_path & danger) && !contains(pinned, rook))
            rooks |= bit(rook);
    }
    return rooks;
}

// A man on a pawn's first step also blocks its second, which lies in the same half of the board.
INLINE Bitboard free_pushes(Bitboard pushes, Bitboard occupied)
{
    const Bitboard blockers = pushes & occupied;
    return pushes & ~occupied & ~upsample((uint)(blockers >> 32) >> 8, (uint)blockers << 8);
}

// Leaves in `targets` where this lane's men may go.
INLINE void find_targets(const Board* board, const Attacks* attacks, bool tactical_only, Bitboard* targets)
{
    const Position* position = &board->position;
    const Threats threats = find_threats(board);
    const Bitboard wanted = tactical_only ? threats.theirs : threats.theirs | ~position->occupied;
    const Bitboard wanted_pushes = tactical_only ? BACK_RANKS : ALL_SQUARES;
    // The survey found that one pawn may capture. So a capture answers any check, and only a pin can stop another pawn.
    const Bitboard en_passant = (Bitboard)(position->en_passant != NO_SQUARE) << square_of(position->en_passant);
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Bitboard pushes = free_pushes(board->geometry->pushes[man], position->occupied) & wanted_pushes;
        const Bitboard if_pawn = (threats.theirs & threats.evasion) | en_passant;
        const Bitboard if_piece = wanted & (type_of(man) == KING ? ~position->danger : threats.evasion);
        const Bitboard moves =
            (attacks->of[i] & (type_of(man) == PAWN ? if_pawn : if_piece)) | (pushes & threats.evasion);
        const Bitboard line = board->geometry->line[narrow(our_king(position) * 64 + square_of(man))];
        const bool is_pinned = contains(threats.pinned, square_of(man));
        targets[i] = !is_ours(board, i) ? 0 : is_pinned ? moves & line : moves;
    }
    const uint files = position->castling >> 8 * position->side & 0xFF;
    if (!tactical_only && !position->in_check && files != 0) {
        const Bitboard rooks = castling_rooks(board->geometry, our_king(position), files, position->occupied,
                                              position->danger, threats.pinned);
        FOR_MY_SLOTS (i)
            targets[i] |= my_slot(i) == king_slot(position->side) ? rooks : 0;
    }
}

INLINE bool promotes(uint man, Bitboard targets)
{
    return type_of(man) == PAWN && (targets & BACK_RANKS) != 0;
}

INLINE uint count_moves(const Board* board, const Bitboard* targets)
{
    uint count = 0;
    FOR_MY_SLOTS (i)
        count += size_of(targets[i]) * (promotes(board->men[i], targets[i]) ? 4 : 1);
    return count;
}

// Appends `base` plus each target. The halves of the board keep the loop in 32 bits, and a GPU overlaps their steps.
INLINE local ushort* list_targets(local ushort* list, uint base, Bitboard targets)
{
    uint low = (uint)targets;
    uint high = (uint)(targets >> 32);
    do {
        const uint low_to = highest_bit(low);
        const uint high_to = highest_bit(high);
        if (low != 0)
            *list++ = base + make_move(0, low_to, 0);
        if (high != 0)
            *list++ = base + make_move(0, 32 + high_to, 0);
        low &= ~(1U << low_to);
        high &= ~(1U << high_to);
    } while ((low | high) != 0);
    return list;
}

INLINE local ushort* list_moves(local ushort* list, uint man, Bitboard targets)
{
    uint promotion = promotes(man, targets) ? KNIGHT : NO_TYPE;
    do {
        list = list_targets(list, make_move(square_of(man), 0, promotion), targets);
    } while (promotion != NO_TYPE && ++promotion <= QUEEN);
    return list;
}

// Fills the scratch with the legal moves, or only the captures and promotions, in no order. Returns their number.
INLINE uint list_legal_moves(Board* board, Attacks* attacks, bool tactical_only)
{
    Bitboard targets[MY_SLOTS];
    muster(board, attacks, true);
    find_targets(board, attacks, tactical_only, targets);
    uint count;
    local ushort* list = board->scratch->moves + lanes_reserve(board->lanes, count_moves(board, targets), &count);
    lanes_sync();
    FOR_MY_SLOTS (i)
        if (targets[i] != 0)
            list = list_moves(list, board->men[i], targets[i]);
    lanes_sync();
    return count;
}

INLINE uint generate_moves(Board* board)
{
    Attacks attacks = {false};
    return list_legal_moves(board, &attacks, false);
}

// Leaves the scratch's moves alone.
INLINE uint count_legal_moves(Board* board)
{
    Attacks attacks = {false};
    Bitboard targets[MY_SLOTS];
    muster(board, &attacks, true);
    find_targets(board, &attacks, false, targets);
    return lanes_sum(board->lanes, count_moves(board, targets));
}

// The greatest of a list's entries below `ceiling`, or 0. Lowering the ceiling to each result walks a list in an
// order that is the same in every build, without sorting or changing it. It must be padded with zeros to a whole round.
INLINE uint greatest_below(Lanes lanes, global const uint* list, uint count, uint ceiling)
{
    uint greatest = 0;
    FOR_MY_ROUNDS (i, count)
        greatest = max(greatest, list[i] < ceiling ? list[i] : 0);
    return lanes_max(lanes, greatest);
}

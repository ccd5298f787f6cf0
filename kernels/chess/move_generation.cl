// Legal moves. Each lane finds the attacks of its men; the opponent's lanes find the checks and pins.
#pragma once

#include "chess/army.cl"
#include "chess/make_move.cl"

typedef struct {
    Bitboard theirs;
    Bitboard danger;  // What the opponent attacks, seeing through our king.
    Bitboard pinned;  // Men that alone stand between our king and a slider.
    Bitboard evasion; // Where a man other than the king may go, given the checks.
} Threats;

typedef struct {
    uint count;
    Bitboard danger;
} Generated;

// Tactical moves are captures and promotions. The enemy's army helps to order the quiet ones.
enum { TACTICAL_MOVES, ALL_MOVES, ALL_MOVES_AND_ENEMY };

// Also leaves the attacks of this lane's men in `attacks`.
INLINE Threats find_threats(const Board* board, Bitboard* attacks)
{
    const Position* position = &board->position;
    Threats mine = {0, 0, 0, 0};
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Bitboard if_theirs = is_ours(board, i) ? 0 : ALL_SQUARES;
        const Bitboard path = path_to(board->geometry, man, our_king(position));
        const Bitboard blockers = path & position->occupied;
        attacks[i] = attacks_of(board->geometry, man, position->occupied & ~(bit(our_king(position)) & if_theirs));
        mine.theirs |= man_bit(man) & if_theirs;
        mine.danger |= attacks[i] & if_theirs;
        mine.pinned |= has_several(blockers) ? 0 : blockers & if_theirs;
        mine.evasion |= blockers == 0 ? (path | man_bit(man)) & if_theirs : 0;
    }
    uint all[] = {HALVES(mine.theirs), HALVES(mine.danger), HALVES(mine.pinned)};
    lanes_or_each(board->lanes, all, 6);
    Threats threats = {joined(all), joined(all + 2), joined(all + 4), ALL_SQUARES};
    if (position->in_check) {
        const Bitboard evasion = lanes_or64(board->lanes, mine.evasion);
        threats.evasion = size_of(evasion & threats.theirs) == 1 ? evasion : 0;
    }
    return threats;
}

// The rooks on `files` that a king who is not in check may castle with.
RARE Bitboard castling_rooks(global const Geometry* geometry, uint king, uint files, Bitboard occupied, Bitboard danger,
                             Bitboard pinned)
{
    Bitboard rooks = 0;
    for (; files != 0; files ^= 1U << highest_bit(files)) {
        const uint rook = (king & 56) + highest_bit(files);
        const uint king_to = castled_king_square(king, rook);
        const uint rook_to = castled_rook_square(king, rook);
        const Bitboard king_path = geometry->between[king][king_to] | bit(king_to);
        const Bitboard rook_path = geometry->between[rook][rook_to] | bit(rook_to);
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

// A pinned man must keep to its line.
INLINE Bitboard pin_limit(const Board* board, const Threats* threats, uint man)
{
    const Bitboard line = board->geometry->line[our_king(&board->position)][square_of(man)];
    return contains(threats->pinned, square_of(man)) ? line : ALL_SQUARES;
}

INLINE void add_special_targets(const Board* board, const Threats* threats, bool tactical_only, Bitboard* targets)
{
    const Position* position = &board->position;
    const uint files = position->castling >> 8 * position->side & 0xFF;
    if (!tactical_only && !position->in_check && files != 0) {
        const Bitboard rooks = castling_rooks(board->geometry, our_king(position), files, position->occupied,
                                              threats->danger, threats->pinned);
        FOR_MY_SLOTS (i)
            targets[i] |= my_slot(i) == king_slot(position->side) ? rooks : 0;
    }
    // The survey found that one pawn may capture. So a capture answers any check, and only a pin can stop another pawn.
    if (position->en_passant != NO_SQUARE) {
        FOR_MY_SLOTS (i) {
            const uint man = board->men[i];
            const Bitboard reach = board->geometry->reach[man] & pin_limit(board, threats, man);
            targets[i] |= (is_ours(board, i) & (type_of(man) == PAWN)) ? reach & bit(position->en_passant) : 0;
        }
    }
}

// Turns the attacks of this lane's men, in `targets`, into where they may go.
INLINE void find_targets(const Board* board, Threats threats, bool tactical_only, Bitboard* targets)
{
    const Position* position = &board->position;
    const Bitboard wanted = tactical_only ? threats.theirs : threats.theirs | ~position->occupied;
    const Bitboard wanted_pushes = tactical_only ? BACK_RANKS : ALL_SQUARES;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Bitboard pushes = free_pushes(board->geometry->pushes[man], position->occupied) & wanted_pushes;
        const Bitboard moves = (targets[i] & (type_of(man) == PAWN ? threats.theirs : wanted)) | pushes;
        const Bitboard for_others = threats.evasion & pin_limit(board, &threats, man);
        const Bitboard safe = type_of(man) == KING ? ~threats.danger : for_others;
        targets[i] = moves & safe & (is_ours(board, i) ? ALL_SQUARES : 0);
    }
    add_special_targets(board, &threats, tactical_only, targets);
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

INLINE void survey_enemy(const Board* board, const Bitboard* attacks)
{
    local Army* enemy = &board->scratch->generated.enemy;
    clear_armies(enemy, 1);
    FOR_MY_SLOTS (i)
        if (!is_ours(board, i))
            enlist(enemy, board->men[i], attacks[i]);
    lanes_rejoin();
}

INLINE void note_man(const Board* board, uint man)
{
    if (man != 0)
        board->scratch->generated.man_on[square_of(man)] = man;
}

// Fills the scratch with what is wanted. The moves are legal, and in no particular order.
INLINE Generated generate_moves(const Board* board, uint wanted)
{
    Bitboard targets[MY_SLOTS];
    const Threats threats = find_threats(board, targets);
    Generated generated = {.danger = threats.danger};
    if (wanted == ALL_MOVES_AND_ENEMY)
        survey_enemy(board, targets);
    find_targets(board, threats, wanted == TACTICAL_MOVES, targets);
    local ushort* list = board->scratch->generated.moves;
    list += lanes_reserve(board->lanes, count_moves(board, targets), &generated.count);
    lanes_sync();
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        note_man(board, man);
        if (targets[i] != 0)
            list = list_moves(list, man, targets[i]);
    }
    lanes_sync();
    return generated;
}

INLINE uint count_legal_moves(const Board* board)
{
    Bitboard targets[MY_SLOTS];
    find_targets(board, find_threats(board, targets), false, targets);
    return lanes_sum(board->lanes, count_moves(board, targets));
}

// The greatest of `greatest` and this lane's entries below `ceiling`. The list must be padded with zeros to a whole
// round.
INLINE uint my_greatest_below(global const uint* list, uint count, uint ceiling, uint greatest)
{
    FOR_MY_ROUNDS (i, count)
        greatest = max(greatest, list[i] < ceiling ? list[i] : 0);
    return greatest;
}

// The greatest of a list's entries below `ceiling`, or 0. Lowering the ceiling to each result walks a list in an
// order that is the same in every build, without sorting or changing it.
INLINE uint greatest_below(Lanes lanes, global const uint* list, uint count, uint ceiling)
{
    return lanes_max(lanes, my_greatest_below(list, count, ceiling, 0));
}

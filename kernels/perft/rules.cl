// Which moves are legal, and how many, for all the men of a position at once.
//
// The position must follow from a move: a FEN can set up checks and captures en passant that these rules misjudge.
#pragma once

#include "perft/planes.cl"

// What the opponent's men mean for our moves.
typedef struct {
    uint king;
    Bitboard king_sees[AXES];
    Bitboard they_see[AXES]; // With their sliders.
    Bitboard danger;         // What they attack, and the square behind our king if it is in a slider's check.
    Bitboard pinned;
    Bitboard allowed; // Where a man other than the king may go, given the checks.
} Limits;

INLINE Bitboard their_pawn_attacks(const Planes* planes)
{
    return beside(theirs_of_type(planes, PAWN), 1) >> 8;
}

INLINE Limits find_limits(global const Geometry* geometry, const Planes* planes)
{
    const Bitboard occupied = all_men(planes);
    const Bitboard ours = our_men(planes);
    const Bitboard knights = theirs_of_type(planes, KNIGHT);
    const uint king = last_square(ours_of_type(planes, KING));
    Bitboard checkers = (reach_from(geometry, KNIGHT, king) & knights) |
                        (reach_from(geometry, PAWN, king) & theirs_of_type(planes, PAWN));
    Bitboard between = 0; // Seen by our king from one side, and by a slider from the other.

    Limits limits;
    limits.king = king;
    limits.danger = their_pawn_attacks(planes) | knight_attacks(knights) |
                    reach_from(geometry, KING, last_square(theirs_of_type(planes, KING)));
    FOR_EACH_AXIS (axis) {
        const Bitboard sliders = sliders_along(planes, axis) & ~ours;
        const Bitboard seen = spread(line_through(geometry, king, axis), occupied, king);
        limits.king_sees[axis] = seen;
        limits.they_see[axis] = slide_both_ways(sliders, ~occupied, axis);
        limits.danger |= limits.they_see[axis] | (seen & sliders ? seen & ~sliders : 0);
        checkers |= seen & sliders;
        between |= seen & limits.they_see[axis];
    }
    limits.pinned = between & ours;
    limits.allowed = checkers == 0 ? ~ours : size_of(checkers) == 1 ? checkers | (between & ~occupied) : 0;
    return limits;
}

// Those of `men` that no pin keeps from moving along the axis.
INLINE Bitboard free_along(const Limits* limits, Bitboard men, uint axis)
{
    return men & (~limits->pinned | limits->king_sees[axis]);
}

INLINE Bitboard king_targets(global const Geometry* geometry, const Planes* planes, const Limits* limits)
{
    return reach_from(geometry, KING, limits->king) & ~our_men(planes) & ~limits->danger;
}

// Where our pawns go by each kind of move, but for en passant.
typedef struct {
    Bitboard pushes, leaps, rising, falling;
} PawnTargets;

INLINE PawnTargets pawn_targets(const Planes* planes, const Limits* limits)
{
    const Bitboard pawns = ours_of_type(planes, PAWN);
    const Bitboard empty = ~all_men(planes);
    const Bitboard pushes = free_along(limits, pawns, FILE_AXIS) << 8 & empty;
    const Bitboard victims = limits->allowed & ~empty;
    const PawnTargets targets = {pushes & limits->allowed, pushes << 8 & RANK(4) & empty & limits->allowed,
                                 stepped(free_along(limits, pawns, RISING_AXIS), 9) & victims,
                                 stepped(free_along(limits, pawns, FALLING_AXIS), 7) & victims};
    return targets;
}

INLINE Bitboard en_passant_pawns(const Planes* planes, const Limits* limits)
{
    const Bitboard victim = en_passant_target(planes) >> 8;
    const Bitboard pawns = beside(victim, 1) & RANK(5) & ours_of_type(planes, PAWN);
    if (pawns == 0 || !(victim & limits->allowed))
        return 0;
    // Two men leave the rank, which may bare the king.
    const Bitboard pair = pawns | victim;
    if (size_of(pawns) == 1 && pair & limits->king_sees[RANK_AXIS] && pair & limits->they_see[RANK_AXIS])
        return 0;
    return free_along(limits, pawns & victim >> 1, RISING_AXIS) | free_along(limits, pawns & victim << 1, FALLING_AXIS);
}

// From one bit to another, both included.
INLINE uint bits_spanning(uint one, uint other)
{
    return 2 * max(one, other) - min(one, other);
}

// `rook`, which is one bit of the first rank or none, if it may castle on the wing of the corner.
INLINE uint if_castles(const Planes* planes, const Limits* limits, uint rook, uint corner)
{
    const uint king = 1U << limits->king;
    const uint king_path = bits_spanning(king, 1U << castled_king(4, corner));
    const uint rook_path = bits_spanning(rook, 1U << castled_rook(4, corner));
    const uint others = (uint)all_men(planes) ^ king ^ rook;
    return ((king_path | rook_path) & others) | (king_path & (uint)limits->danger) ? 0 : rook;
}

INLINE uint rooks_that_castle(const Planes* planes, const Limits* limits)
{
    // In Chess960 a pinned rook may be all that shields the king's new square.
    const uint rooks = (uint)(planes->of[RIGHTS_PLANE] & limits->king_sees[RANK_AXIS] & ~limits->pinned) & 0xFF;
    if (rooks == 0)
        return 0;
    const uint queenside = rooks & ((1U << limits->king) - 1);
    return if_castles(planes, limits, queenside, 0) | if_castles(planes, limits, rooks ^ queenside, 7);
}

INLINE uint count_pawn_moves(const Planes* planes, const Limits* limits)
{
    const PawnTargets to = pawn_targets(planes, limits);
    const uint promotions = (uint)(to.pushes >> 56 | to.rising >> 56 << 8 | to.falling >> 56 << 16);
    return size_of(to.pushes | to.leaps) + size_of(to.rising) + size_of(to.falling) + 3 * popcount(promotions) +
           size_of(en_passant_pawns(planes, limits));
}

// In one direction no two men reach the same square, so the size of a set of targets is a number of moves.
INLINE uint count_all_moves(global const Geometry* geometry, const Planes* planes)
{
    const Limits limits = find_limits(geometry, planes);
    uint count = size_of(king_targets(geometry, planes, &limits)) + popcount(rooks_that_castle(planes, &limits)) +
                 count_pawn_moves(planes, &limits);
    const Bitboard knights = ours_of_type(planes, KNIGHT) & ~limits.pinned;
    FOR_EACH_AXIS (axis) {
        const Bitboard sliders = free_along(&limits, sliders_along(planes, axis) & our_men(planes), axis);
        const int step = step_along(axis);
        const int jump = axis == 0 ? 6 : axis == 1 ? 10 : axis == 2 ? 15 : 17; // Knights have four axes of their own.
        count += size_of(slide(sliders, ~all_men(planes), step) & limits.allowed) +
                 size_of(slide(sliders, ~all_men(planes), -step) & limits.allowed) +
                 size_of(stepped(knights, jump) & limits.allowed) + size_of(stepped(knights, -jump) & limits.allowed);
    }
    return count;
}

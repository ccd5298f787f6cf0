// Fills the geometry tables, once, from the definitions of the moves.
#pragma once

#include "chess/geometry.cl"

INLINE bool reaches(uint type, uint colour, int files, int ranks)
{
    const uint across = abs(files);
    const uint along = abs(ranks);
    switch (type) {
    case PAWN:
        return across == 1 && ranks == (colour == WHITE ? 1 : -1);
    case KNIGHT:
        return across * along == 2;
    case BISHOP:
        return across == along;
    case ROOK:
        return across * along == 0;
    case QUEEN:
        return across == along || across * along == 0;
    case KING:
        return max(across, along) == 1;
    default:
        return false;
    }
}

INLINE int files_apart(int from, int to)
{
    return to % 8 - from % 8;
}

INLINE int ranks_apart(int from, int to)
{
    return to / 8 - from / 8;
}

INLINE Bitboard reach_of(uint man)
{
    const int from = square_of(man);
    Bitboard reach = 0;
    for (int to = 0; to < 64; ++to)
        if (to != from && reaches(type_of(man), colour_of(man), files_apart(from, to), ranks_apart(from, to)))
            reach |= bit(to);
    return reach;
}

INLINE Bitboard pushes_of(uint man)
{
    const uint square = square_of(man);
    const bool is_white = colour_of(man) == WHITE;
    const Bitboard leap = square / 8 == (is_white ? 1 : 6) ? bit(square ^ 16) : 0;
    return type_of(man) != PAWN ? 0 : (is_white ? bit(square) << 8 : bit(square) >> 8) | leap;
}

INLINE ulong parts_of(uint man)
{
    const uint part = type_of(man) == PAWN ? 0 : 1 + colour_of(man);
    const ulong right = type_of(man) == ROOK ? back_rank_bits(man_bit(man)) & 0xFF << 8 * colour_of(man) : 0;
    return (man_key(man) & 0xFFFF) << 16 * part | right << 48;
}

// The other squares on the line through `from` in a direction.
INLINE Bitboard line_along(int from, int files, int ranks)
{
    Bitboard line = 0;
    for (int to = 0; to < 64; ++to)
        if (to != from && files_apart(from, to) * ranks == ranks_apart(from, to) * files)
            line |= bit(to);
    return line;
}

INLINE void fill_shadows(global Geometry* geometry, uint part)
{
    const uint hidden = ~spread(0xFF ^ bit(part / 64), part % 64 * 2, part / 64) & 0xFF;
    Bitboard ranks = 0;
    for (uint rank = 0; rank < 8; ++rank)
        ranks |= contains(hidden, rank) ? 0xFFUL << 8 * rank : 0;
    geometry->shadows.files[part] = hidden * 0x01010101U;
    geometry->shadows.ranks[part] = ranks;
}

// Does one of 64 * 64 independent parts of the work.
INLINE void fill_geometry(global Geometry* geometry, uint part)
{
    const int from = part / 64;
    const int to = part % 64;
    const int files = files_apart(from, to);
    const int ranks = ranks_apart(from, to);
    const Bitboard line = from != to && reaches(QUEEN, WHITE, files, ranks) ? line_along(from, files, ranks) : 0;
    geometry->line[part] = line;
    geometry->between[part] = line & ((bit(from) - 1) ^ (bit(to) - 1)) & ~bit(to);
    if (from == to) {
        geometry->straights[from] = (ulong2)(line_along(from, 1, 0), line_along(from, 0, 1));
        geometry->diagonals[from] = (ulong2)(line_along(from, 1, 1), line_along(from, 1, -1));
    }
    if (part < 8 * 64)
        fill_shadows(geometry, part);
    if (part < MAN_CODES) {
        const Traits traits = {man_key(part), parts_of(part), man_bit(part), reach_of(part)};
        geometry->traits[part] = traits;
        geometry->reach[part] = traits.reach;
        geometry->pushes[part] = pushes_of(part);
    }
}

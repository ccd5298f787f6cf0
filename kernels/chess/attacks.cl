// What one man attacks: its reach on an empty board, less the *shadows* that the men on its lines cast.
#pragma once

#include "chess/geometry.cl"

// For a line through `square` that is not its file. Such a line has one square on each file, so a product can stack
// its men in one rank.
INLINE Bitboard shadow_across(global const Shadows* shadows, uint square, Bitboard line, Bitboard occupied)
{
    const uint men = (uint)(line & occupied) | (uint)((line & occupied) >> 32);
    const uint files = shadows->files[narrow(square % 8 * 64 + (men * 0x02020202U >> 26))];
    return line & upsample(files, files);
}

INLINE Bitboard shadow_on_file(global const Shadows* shadows, uint square, Bitboard file, Bitboard occupied)
{
    const Bitboard men = occupied >> square % 8 & 0x0101010101010101UL;
    const uint stacked = ((uint)men + 16 * (uint)(men >> 32)) * 0x02040810U;
    return file & shadows->ranks[narrow(square / 8 * 64 + (stacked >> 26))];
}

// What only steps or leaps is never in a shadow, so many lanes need no branch for it.
INLINE Bitboard attacks_of(global const Geometry* geometry, uint man, Bitboard occupied)
{
    const uint square = square_of(man);
    const ulong2 straights = geometry->straights[narrow(square)];
    const ulong2 diagonals = geometry->diagonals[narrow(square)];
    // Hidden from the compiler, these reads stay behind those that the caller has started.
    global const Shadows* shadows = &geometry->shadows;
    KEEP_POINTER(shadows);
    Bitboard hidden = 0;
    if (LANES > 1 || type_of(man) == BISHOP || type_of(man) == QUEEN)
        hidden |= shadow_across(shadows, square, diagonals.x, occupied) |
                  shadow_across(shadows, square, diagonals.y, occupied);
    if (LANES > 1 || type_of(man) == ROOK || type_of(man) == QUEEN)
        hidden |= shadow_across(shadows, square, straights.x, occupied) |
                  shadow_on_file(shadows, square, straights.y, occupied);
    return traits_of(geometry, man).reach & ~hidden;
}

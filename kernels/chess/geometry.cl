// Sets of squares, and tables of what does not depend on the position.
#pragma once

#include "platform/lanes.cl"

typedef ulong Bitboard;
typedef ulong Key;

#define ALL_SQUARES 0xFFFFFFFFFFFFFFFFUL
#define BACK_RANKS 0xFF000000000000FFUL
#define LIGHT_SQUARES 0x55AA55AA55AA55AAUL

typedef struct {
    Bitboard reach[MAN_CODES]; // What a man attacks on an empty board.
    Key keys[MAN_CODES];
    ulong2 straights[64];     // The rank and the file through a square, without it.
    ulong2 diagonals[64];     // Likewise.
    Bitboard between[64][64]; // Strictly between two squares; empty unless they are in line.
    Bitboard line[64][64];    // The whole line through two squares, without the first.
} Geometry;

INLINE Bitboard bit(uint square)
{
    return 1UL << square;
}

INLINE bool contains(Bitboard set, uint square)
{
    return (set >> square & 1) != 0;
}

INLINE Bitboard man_bit(uint man)
{
    return (Bitboard)(man != 0) << square_of(man);
}

INLINE uint highest_bit(uint bits)
{
    return 31 - clz(bits);
}

// The part of `line` that a slider cannot see. Subtracting the nearest blocker below it from the blockers above it
// flips exactly the bits from the one to the other.
INLINE Bitboard shadow(Bitboard line, Bitboard occupied, Bitboard below)
{
    const Bitboard nearest_below = 0x8000000000000000UL >> clz((line & occupied & below) | 1);
    const Bitboard above = line & occupied & ~below;
    return line & ~(above ^ (above - nearest_below));
}

INLINE Bitboard attacks_of(global const Geometry* geometry, uint man, Bitboard occupied)
{
    const uint type = type_of(man);
    const ulong2 diagonals = geometry->diagonals[square_of(man)];
    const ulong2 straights = geometry->straights[square_of(man)];
    const Bitboard below = bit(square_of(man)) - 1;
    Bitboard attacks = geometry->reach[man];
    if (type == BISHOP || type == QUEEN)
        attacks &= ~(shadow(diagonals.x, occupied, below) | shadow(diagonals.y, occupied, below));
    if (type == ROOK || type == QUEEN)
        attacks &= ~(shadow(straights.x, occupied, below) | shadow(straights.y, occupied, below));
    return attacks;
}

// The squares that must be empty for `man` to attack `square`: all of them if it never can.
INLINE Bitboard path_to(global const Geometry* geometry, uint man, uint square)
{
    const Bitboard between = geometry->between[square][square_of(man)];
    return contains(geometry->reach[man], square) ? between : ALL_SQUARES;
}

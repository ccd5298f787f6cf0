// Sets of squares, and tables of what does not depend on the position.
#pragma once

#include "platform/bits.cl"

typedef ulong Bitboard;
typedef ulong Key;

#define ALL_SQUARES 0xFFFFFFFFFFFFFFFFUL
#define BACK_RANKS 0xFF000000000000FFUL
#define LIGHT_SQUARES 0x55AA55AA55AA55AAUL

typedef struct {
    Bitboard reach[MAN_CODES];  // What a man attacks on an empty board.
    Bitboard pushes[MAN_CODES]; // Where a pawn steps on an empty board.
    Key keys[MAN_CODES];
    uint rights_lost[MAN_CODES]; // The castling rights that end when a man moves or is captured.
    ulong2 straights[64];        // The rank and the file through a square, without it.
    ulong2 diagonals[64];        // Likewise.
    Bitboard between[64][64];    // Strictly between two squares; empty unless they are in line.
    Bitboard line[64][64];       // The whole line through two squares, without the first.
} Geometry;

INLINE Bitboard bit(uint square)
{
    return 1UL << square;
}

INLINE bool contains(Bitboard set, uint square)
{
    return has_bit(set, square);
}

INLINE Bitboard man_bit(uint man)
{
    return (Bitboard)(man != 0) << square_of(man);
}

INLINE Bitboard attacks_of(global const Geometry* geometry, uint man, Bitboard occupied)
{
    const uint square = square_of(man);
    const Bitboard reach = geometry->reach[man];
    const ulong2 diagonals = geometry->diagonals[square];
    const ulong2 straights = geometry->straights[square];
    // Many lanes have every kind of man among them, and gain nothing by branching.
    Bitboard seen = 0;
    if (LANES > 1 || type_of(man) == BISHOP || type_of(man) == QUEEN)
        seen |= spread(diagonals.x, occupied, square) | spread(diagonals.y, occupied, square);
    if (LANES > 1 || type_of(man) == ROOK || type_of(man) == QUEEN)
        seen |= spread(straights.x, occupied, square) | spread(straights.y, occupied, square);
    return type_of(man) >= BISHOP && type_of(man) <= QUEEN ? reach & seen : reach;
}

// The squares that must be empty for `man` to attack `square`: all of them if it never can.
INLINE Bitboard path_to(global const Geometry* geometry, uint man, uint square)
{
    const Bitboard between = geometry->between[square][square_of(man)];
    return contains(geometry->reach[man], square) ? between : ALL_SQUARES;
}

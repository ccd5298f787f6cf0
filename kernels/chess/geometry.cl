// Sets of squares, and tables of what does not depend on the position.
#pragma once

#include "platform/bits.cl"
#include "platform/device.cl"

typedef ulong Bitboard;
typedef ulong Key;

#define ALL_SQUARES 0xFFFFFFFFFFFFFFFFUL
#define BACK_RANKS 0xFF000000000000FFUL
#define LIGHT_SQUARES 0x55AA55AA55AA55AAUL

// What a lane needs of its man, in one sector of a cache. All are 0 for an empty slot.
typedef struct __attribute__((aligned(32))) {
    Key key;
    // Of its four quarters, a pawn has a short key in the first, White's other men in the second, and Black's in the
    // third. A rook has in the last the right to castle that it could have.
    ulong parts;
    Bitboard place;
    Bitboard reach;
} Traits;

// For a slider's file and the men on the six inner ones, the files that it cannot see. And the same for ranks.
typedef struct {
    uint files[8 * 64]; // As either half of the board.
    Bitboard ranks[8 * 64];
} Shadows;

typedef struct {
    Shadows shadows;
    Bitboard between[64 * 64]; // Strictly between two squares; empty unless they are in line.
    Traits traits[MAN_CODES];
    Bitboard reach[MAN_CODES];  // What a man attacks on an empty board.
    Bitboard pushes[MAN_CODES]; // Where a pawn steps on an empty board.
    ulong2 straights[64];       // The rank and the file through a square, without it.
    ulong2 diagonals[64];       // Likewise.
    Bitboard line[64 * 64];     // The whole line through two squares, without the first.
} Geometry;

INLINE Bitboard bit(uint square)
{
    return 1UL << square;
}

INLINE bool contains(Bitboard set, uint square)
{
    return bit_at(set, square) != 0;
}

INLINE Bitboard man_bit(uint man)
{
    return (Bitboard)(man != 0) << square_of(man);
}

INLINE Traits traits_of(global const Geometry* geometry, uint man)
{
    const ulong4 all = *(global const ulong4*)(geometry->traits + man);
    const Traits traits = {all.x, all.y, all.z, all.w};
    return traits;
}

// With the field's offset last, it becomes a part of the instruction that reads.
INLINE Bitboard between(global const Geometry* geometry, uint square, uint other)
{
    global const char* shifted = (global const char*)((global const Bitboard*)geometry + narrow(square * 64 + other));
    return *(global const Bitboard*)(shifted + __builtin_offsetof(Geometry, between));
}

// The squares that must be empty for `man` to attack `square`: all of them if it never can.
INLINE Bitboard path_to(global const Geometry* geometry, uint man, uint square)
{
    const Bitboard path = between(geometry, square, square_of(man));
    return contains(geometry->reach[man], square) ? path : ALL_SQUARES;
}

// The attacks of a whole set of men at once, by shifts. A step is what a move adds to the square's number.
#pragma once

#include "chess/geometry.cl"

#define FILE_A 0x0101010101010101UL
#define RANK(number) (0xFFUL << 8 * ((number)-1))

// The lines through a square, in the order of the geometry's `straights` and `diagonals`.
enum { RANK_AXIS, FILE_AXIS, RISING_AXIS, FALLING_AXIS, AXES };
#define FOR_EACH_AXIS(axis) _Pragma("unroll") for (uint axis = 0; axis < AXES; ++axis)

INLINE int step_along(uint axis)
{
    return axis == RANK_AXIS ? 1 : axis == FILE_AXIS ? 8 : axis == RISING_AXIS ? 9 : 7;
}

INLINE Bitboard shifted(Bitboard set, int step)
{
    return step > 0 ? set << step : set >> -step;
}

// Where a step of up to two files can land without having gone round the edge.
INLINE Bitboard landings(int step)
{
    const int files = ((step + 4) & 7) - 4;
    return FILE_A * (0xFF & shifted(0xFF, files));
}

INLINE Bitboard stepped(Bitboard set, int step)
{
    return shifted(set, step) & landings(step);
}

// What the sliders, none of which is on an `empty` square, attack in one direction. No two attack the same square.
INLINE Bitboard slide(Bitboard sliders, Bitboard empty, int step)
{
    // Along a rank, the carry of an addition runs to the next man.
    if (step == 1) {
        const Bitboard open = empty & landings(-1);
        return (open + 2 * (sliders & landings(-1))) ^ open;
    }
    // Elsewhere the reach doubles three times, after Kogge and Stone.
    Bitboard open = empty & landings(step);
    sliders |= open & shifted(sliders, step);
    open &= shifted(open, step);
    sliders |= open & shifted(sliders, 2 * step);
    open &= shifted(open, 2 * step);
    sliders |= open & shifted(sliders, 4 * step);
    return stepped(sliders, step);
}

INLINE Bitboard slide_both_ways(Bitboard sliders, Bitboard empty, uint axis)
{
    return slide(sliders, empty, step_along(axis)) | slide(sliders, empty, -step_along(axis));
}

INLINE Bitboard beside(Bitboard set, int files)
{
    return stepped(set, files) | stepped(set, -files);
}

INLINE Bitboard knight_attacks(Bitboard knights)
{
    const Bitboard one_file = beside(knights, 1);
    const Bitboard two_files = beside(knights, 2);
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

// The set and all squares next to it.
INLINE Bitboard widened(Bitboard set)
{
    set |= beside(set, 1);
    return set | set << 8 | set >> 8;
}

// The squares of one axis through `square`, without it.
INLINE Bitboard line_through(global const Geometry* geometry, uint square, uint axis)
{
    const ulong2 lines = axis < RISING_AXIS ? geometry->straights[square] : geometry->diagonals[square];
    return axis % 2 == 0 ? lines.x : lines.y;
}

// What a white man attacks on an empty board.
INLINE Bitboard reach_from(global const Geometry* geometry, uint type, uint square)
{
    return (geometry->reach + make_man(type, WHITE, 0))[square];
}

// The set must not be empty.
INLINE uint last_square(Bitboard set)
{
    const uint high = (uint)(set >> 32);
    return LANES == 1 ? 63 - (uint)clz(set) : highest_bit(high != 0 ? high : (uint)set) + (high != 0 ? 32 : 0);
}

// What the host and the kernels of the bulk perft send each other.
#pragma once

#include "zugwarp/shared/encoding.h"

ZUGWARP_SHARED_BEGIN

// A position is five sets of squares, on a board that is turned so that the side to move plays up it.
enum {
    TYPE_PLANES = 3,  // Planes 0 to 2 have a bit each of the type of the man on a square.
    OURS_PLANE = 3,   // The men of the side to move.
    RIGHTS_PLANE = 4, // The rooks that may castle, and the square that a pawn has just passed.
    PLANES = 5,
    BLOCK_POSITIONS = 32,
};

// Positions lie side by side, so that neighbouring lanes read neighbouring words.
typedef struct {
    ulong planes[PLANES][BLOCK_POSITIONS];
} Block;

// Running totals, which wrap.
typedef struct {
    uint children;
    uint leaves_low; // Two halves, since not every device has 64-bit atomics.
    uint leaves_high;
} Tally;

ZUGWARP_SHARED_END

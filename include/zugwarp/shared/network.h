// The network's shape, inputs and scales, for the kernels and the host. docs/formats.md gives the arithmetic.
//
// Each side has its own *view* of the board, with itself at the bottom and its king on the left half. The *zone* in
// which that king stands chooses the first layer's rows, of which each man adds one to the view's sums. A *shallow*
// network weighs the squares of those sums. A *deep* one multiplies them in pairs and has two hidden layers, the first
// of which also gets a short row for each *context* of each man, such as what attacks it.
#pragma once

#include "zugwarp/shared/encoding.h"

ZUGWARP_SHARED_BEGIN

typedef struct {
    uint width;   // The sums of a view.
    uint buckets; // Sets of later layers, chosen by the number of men.
    uint zones;
    uint hidden; // The neurons of the first hidden layer, or 0 for a shallow network.
} Shape;

enum {
    WIDTH_STEP = 256,
    MAX_WIDTH = 2048,
    MAX_BUCKETS = 8,
    MAX_ZONES = 16,
    MAX_HIDDEN = 32,
    SECOND_HIDDEN = 32,
    FEATURES = 768, // A man as a view sees it, less the codes of empty slots.
    CONTEXT_STATES = 16,
};

// The contexts. The *grades* of men are pawns, minor pieces, rooks, and queens with kings.
enum {
    SAFETY,        // The lowest grade that attacks the man, and whether it is defended, and by a pawn.
    MOBILITY,      // The squares that it attacks, less those of its own men and those that lesser enemies attack.
    TARGETS,       // Whether it attacks a pawn, a minor piece, a greater one, and a man that is not defended.
    PAWNS_ON_FILE, // Whether each side has a pawn ahead of it, and pawns that attack its file.
    PRESSURE,      // Its attacks beside the enemy king, whether it aims at that king, and whether a man is in front.
    CONTEXTS,
};
enum { GRADES = 4 };

// A shallow network clips its sums at SHALLOW_ONE. Its output has the scale 255 * 255 * 64, and a score has 400.
enum { SHALLOW_ONE = 255, SHALLOW_DIVISOR = 10404 };

// The bits of a deep network's numbers that lie after the point.
enum {
    BYTE_BITS = 7,               // Sums, their products, the first hidden layer's weights and its activations.
    HIDDEN_BITS = 2 * BYTE_BITS, // That layer's sums.
    CONTEXT_BITS = 8,            // The contexts' rows.
    SECOND_BITS = BYTE_BITS + 6, // The second hidden layer's sums.
    FINE_BITS = 10,              // What the output weighs.
    OUTPUT_BITS = 12,            // The output, in the unit of a score.
    BYTE_ONE = (1 << BYTE_BITS) - 1,
    FINE_LIMIT = (8 << FINE_BITS) - 1,
};

// With these limits no sum overflows 16 bits.
enum { MAX_FEATURE_WEIGHT = 990, MAX_CONTEXT_WEIGHT = 0x7FFF / SLOTS / CONTEXTS };

// The kernels deal a view's sums out to the lanes in whole rounds, so a network is padded with zeros.
ZUGWARP_FUNCTION uint padded_width(uint width)
{
    return (width + 511) / 512 * 512;
}

// The exclusive or with this turns a man into the one that a side sees, whose king is on that square.
ZUGWARP_FUNCTION uint turn_of(uint colour, uint king)
{
    return colour * make_man(0, BLACK, 56) | ((king & 4) != 0 ? 7 : 0);
}

// For a king as its own side sees it. Sixteen zones are the squares of two ranks, and then half-ranks, of which the far
// ones go in twos. Eight join their neighbours, and four also join ranks: the second, and all beyond it.
ZUGWARP_FUNCTION uint zone_of(uint zones, uint king)
{
    const uint rank = king / 8;
    const uint by_square = rank * 4 + king % 4;
    const uint by_region = 4 + 2 * (rank < 4 ? rank : rank / 2 + 2) + king % 4 / 2;
    const uint finest = by_square < by_region ? by_square : by_region;
    return zones == 16 ? finest : zones == 8 ? finest / 2 : zones == 1 ? 0 : rank == 0 ? finest / 2 : rank == 1 ? 2 : 3;
}

ZUGWARP_FUNCTION uint bucket_of(uint buckets, uint men)
{
    return (men - 1) * buckets / SLOTS;
}

ZUGWARP_SHARED_END

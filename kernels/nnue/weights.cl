// A network's weights, as src/nnue/packed_network.cpp lays them out, for the shape that the NETWORK_ macros give.
#pragma once

#include "platform/pairs.cl"

enum {
    CHUNKS = NETWORK_WIDTH / sizeof(Quad), // A chunk has as many sums as a quad has bytes.
    SIDE_BY_SIDE = sizeof(Word) / sizeof(uint),
};

// A view's sums. Of each four, `even` has the first and the third as a pair, and `odd` the others.
typedef struct {
    Quad even[CHUNKS];
    Quad odd[CHUNKS];
} Sums;

#if NETWORK_HIDDEN == 0

typedef Sums Row;

// The layers after the first, for one bucket.
typedef struct {
    Quad weights[2][CHUNKS]; // For the view of the side to move, and for the other.
    int bias;
} __attribute__((aligned(128))) Head;

#else

// Each weight has 128 added. Rows are only ever exchanged for others, so that cancels.
typedef struct {
    Quad bytes[CHUNKS];
} Row;

typedef union ALIGNED {
    uint pairs[NETWORK_HIDDEN / 2];
    Word words[NETWORK_HIDDEN / 2 / SIDE_BY_SIDE];
} ContextRow;

typedef struct {
    Quad weights[NETWORK_HIDDEN * CHUNKS]; // [view][pair of neurons][chunk], for the chunk's products.
    Quad second_weights[NETWORK_HIDDEN / 8][SECOND_HIDDEN / SIDE_BY_SIDE];
    Word second_biases[SECOND_HIDDEN / SIDE_BY_SIDE];
    Word output_weights[SECOND_HIDDEN / SIDE_BY_SIDE];
    int biases[2 * NETWORK_HIDDEN];         // For each activation, so twice over.
    int direct_weights[2 * NETWORK_HIDDEN]; // From the first hidden layer straight to the output, and then zeros.
    int bias;
} __attribute__((aligned(128))) Head;

#endif

// What follows from where a side's king stands.
typedef struct ALIGNED {
    uint turns; // Its turn, in both halves.
    uint zone;
    uint accumulator; // One for each side, zone and half of the board.
    uint padding;
} Viewpoint;

// The rows are for each man as a side views it. Those of empty slots weigh nothing.
typedef struct {
    Head heads[MAX_BUCKETS];
    Viewpoint viewpoints[2 * 64];
    Sums biases;
#if NETWORK_HIDDEN != 0
    ContextRow contexts[MAN_CODES * CONTEXTS * CONTEXT_STATES];
#endif
    Row rows[NETWORK_ZONES][MAN_CODES]; // Last, so that the others' offsets fit into an instruction.
} Network;

// Where a search spends its time. Only a program built with PROFILE counts it.
#pragma once

#include "zugwarp/shared/language.h"

// X(name, label), in the order in which a node passes them.
#define ZUGWARP_STAGES(X)                                                                                              \
    X(KEYS, "keys")                                                                                                    \
    X(RULES, "check and draws")                                                                                        \
    X(NETWORK, "network")                                                                                              \
    X(TABLE, "table and pruning")                                                                                      \
    X(SHORTCUTS, "shortcuts")                                                                                          \
    X(GENERATION, "generation")                                                                                        \
    X(RATING, "rating")                                                                                                \
    X(PICKING, "picking")                                                                                              \
    X(DESCENT, "descent")                                                                                              \
    X(CLOSING, "closing")                                                                                              \
    X(ASCENT, "ascent")

ZUGWARP_SHARED_BEGIN

#define ZUGWARP_STAGE_INDEX(name, label) STAGE_##name,
enum { ZUGWARP_STAGES(ZUGWARP_STAGE_INDEX) STAGE_COUNT };

typedef struct {
    ulong cycles[STAGE_COUNT]; // All zero on a device without a cycle counter.
    ulong visits[STAGE_COUNT];
} Profile;

ZUGWARP_SHARED_END

// Every search parameter and feature switch. They are constants in play, and variables in a tuning build.
#pragma once

#include "zugwarp/shared/language.h"

// X(name, default, lowest, highest, step). Margins are in the evaluation's units, reductions in 1024ths of a ply.
#define ZUGWARP_TUNABLES(X)                                                                                            \
    /* Switches */                                                                                                     \
    X(USE_REVERSE_FUTILITY, 1, 0, 1, 1)                                                                                \
    X(USE_RAZORING, 1, 0, 1, 1)                                                                                        \
    X(USE_NULL_MOVE, 1, 0, 1, 1)                                                                                       \
    X(USE_PROBCUT, 1, 0, 1, 1)                                                                                         \
    X(USE_SINGULAR, 1, 0, 1, 1)                                                                                        \
    X(USE_CHECK_EXTENSION, 1, 0, 1, 1)                                                                                 \
    X(USE_INTERNAL_REDUCTION, 1, 0, 1, 1)                                                                              \
    X(USE_LATE_REDUCTION, 1, 0, 1, 1)                                                                                  \
    X(USE_LATE_PRUNING, 1, 0, 1, 1)                                                                                    \
    X(USE_FUTILITY, 1, 0, 1, 1)                                                                                        \
    X(USE_HISTORY_PRUNING, 1, 0, 1, 1)                                                                                 \
    X(USE_EXCHANGE, 1, 0, 1, 1)                                                                                        \
    X(USE_CONTINUATION_HISTORY, 1, 0, 1, 1)                                                                            \
    X(USE_CAPTURE_HISTORY, 1, 0, 1, 1)                                                                                 \
    X(USE_CORRECTION_HISTORY, 1, 0, 1, 1)                                                                              \
    X(USE_CHECK_ORDERING, 1, 0, 1, 1)                                                                                  \
    /* Iterations and the table */                                                                                     \
    X(ASPIRATION_WINDOW, 24, 5, 100, 5)                                                                                \
    X(TABLE_KEEP_DEPTH, 3, 0, 8, 1)                                                                                    \
    /* Whole nodes */                                                                                                  \
    X(REVERSE_FUTILITY_MARGIN, 80, 20, 200, 12)                                                                        \
    X(REVERSE_FUTILITY_IMPROVING, 60, 0, 200, 20)                                                                      \
    X(RAZORING_MARGIN, 300, 100, 800, 50)                                                                              \
    X(NULL_REDUCTION, 3800, 2000, 6000, 400)                                                                           \
    X(NULL_REDUCTION_PER_PLY, 280, 100, 500, 40)                                                                       \
    X(NULL_REDUCTION_PER_LEAD, 5, 0, 16, 2)                                                                            \
    X(PROBCUT_MARGIN, 220, 80, 500, 35)                                                                                \
    X(SINGULAR_DEPTH, 6, 4, 10, 1)                                                                                     \
    X(SINGULAR_MARGIN, 24, 4, 64, 6)                                                                                   \
    X(SINGULAR_DOUBLE_MARGIN, 24, 0, 120, 10)                                                                          \
    /* Single moves */                                                                                                 \
    X(LATE_PRUNING_BASE, 48, 16, 128, 12)                                                                              \
    X(LATE_PRUNING_SCALE, 14, 4, 32, 3)                                                                                \
    X(FUTILITY_BASE, 140, 0, 400, 30)                                                                                  \
    X(FUTILITY_MARGIN, 100, 30, 250, 18)                                                                               \
    X(FUTILITY_HISTORY, 2500, 500, 12000, 700)                                                                         \
    X(HISTORY_PRUNING_MARGIN, 1500, 300, 5000, 350)                                                                    \
    X(EXCHANGE_QUIET_MARGIN, 25, 5, 100, 8)                                                                            \
    X(EXCHANGE_TACTICAL_MARGIN, 95, 30, 200, 18)                                                                       \
    X(QUIESCENCE_MARGIN, 200, 0, 500, 45)                                                                              \
    X(REDUCTION_BASE, 800, 0, 2000, 200)                                                                               \
    X(REDUCTION_SCALE, 52, 25, 90, 7)                                                                                  \
    X(REDUCTION_TACTICAL, 1000, 0, 2500, 300)                                                                          \
    X(REDUCTION_PV, 1000, 0, 2500, 300)                                                                                \
    X(REDUCTION_CUT, 1200, 0, 2500, 300)                                                                               \
    X(REDUCTION_WORSENING, 600, 0, 2000, 250)                                                                          \
    X(REDUCTION_HISTORY, 64, 0, 200, 18)                                                                               \
    /* Histories */                                                                                                    \
    X(HISTORY_BONUS, 160, 40, 500, 35)                                                                                 \
    X(HISTORY_MALUS, 160, 40, 500, 35)                                                                                 \
    X(CHECK_BONUS, 4000, 0, 8000, 900)                                                                                 \
    X(CORRECTION_WEIGHT, 48, 0, 160, 12)                                                                               \
    /* What sets a team's helpers apart */                                                                             \
    X(TEAM_NOISE, 1000, 0, 4000, 400)                                                                                  \
    X(TEAM_REDUCTION_SPREAD, 102, 0, 200, 25)                                                                          \
    X(TEAM_DEPTH_SKIP, 2, 0, 4, 1)                                                                                     \
    X(TEAM_SHUFFLE_DEPTH, 6, 2, 120, 1)                                                                                \
    X(TEAM_SHUFFLE_FIRST_PLIES, 4, 0, 12, 2)

ZUGWARP_SHARED_BEGIN

#define ZUGWARP_TUNABLE_INDEX(name, value, lowest, highest, step) INDEX_OF_##name,
enum { ZUGWARP_TUNABLES(ZUGWARP_TUNABLE_INDEX) TUNABLE_COUNT };

ZUGWARP_SHARED_END

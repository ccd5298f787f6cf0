// Every search parameter. They are constants in play, and variables in a tuning build.
#pragma once

#include "zugwarp/shared/language.h"

// X(name, default, lowest, highest, step). Margins are in the evaluation's units, reductions in 1024ths of a ply.
//
// One with the range 0 to 1 is a switch, which lives for one experiment. The comment of its rule then keeps what it
// gained one worker, with the 95% interval: in games of 5 to 60 ms a move, or of 2,500 to 8,000 nodes.
#define ZUGWARP_TUNABLES(X)                                                                                            \
    /* Iterations and the table */                                                                                     \
    X(ASPIRATION_WINDOW, 24, 5, 150, 8)                                                                                \
    X(TABLE_KEEP_DEPTH, 3, 0, 8, 1)                                                                                    \
    /* Whole nodes */                                                                                                  \
    X(REVERSE_FUTILITY_MARGIN, 143, 20, 400, 20)                                                                       \
    X(REVERSE_FUTILITY_IMPROVING, 76, 0, 300, 30)                                                                      \
    X(RAZORING_MARGIN, 361, 100, 1200, 80)                                                                             \
    X(NULL_MARGIN, 73, 0, 300, 40)                                                                                     \
    X(NULL_REDUCTION, 3409, 2000, 7000, 400)                                                                           \
    X(NULL_REDUCTION_PER_PLY, 257, 100, 500, 40)                                                                       \
    X(NULL_REDUCTION_PER_LEAD, 5, 0, 16, 1)                                                                            \
    X(SINGULAR_DEPTH, 6, 4, 10, 1)                                                                                     \
    X(SINGULAR_MARGIN, 37, 4, 64, 6)                                                                                   \
    X(SINGULAR_SHALLOW_MARGIN, 15, 0, 300, 25)                                                                         \
    X(SINGULAR_DOUBLE_MARGIN, 50, 0, 120, 10)                                                                          \
    /* Single moves */                                                                                                 \
    X(LATE_PRUNING_BASE, 136, 16, 400, 25)                                                                             \
    X(LATE_PRUNING_SCALE, 26, 4, 80, 6)                                                                                \
    X(FUTILITY_MARGIN, 123, 30, 400, 30)                                                                               \
    X(FUTILITY_HISTORY, 4406, 500, 12000, 700)                                                                         \
    X(HISTORY_PRUNING_MARGIN, 1728, 0, 5000, 250)                                                                      \
    X(EXCHANGE_QUIET_MARGIN, 77, 5, 150, 10)                                                                           \
    X(EXCHANGE_TACTICAL_MARGIN, 138, 30, 300, 22)                                                                      \
    X(EXCHANGE_FAIR_MARGIN, 2, 0, 300, 40)                                                                             \
    X(QUIESCENCE_MOVES, 4, 1, 8, 1)                                                                                    \
    X(REDUCTION_BASE, 1270, 0, 2500, 200)                                                                              \
    X(REDUCTION_SCALE, 74, 25, 90, 7)                                                                                  \
    X(REDUCTION_TACTICAL, 1896, 0, 3500, 300)                                                                          \
    X(REDUCTION_PV, 1018, 0, 2500, 300)                                                                                \
    X(REDUCTION_ROOT, 1482, 0, 4000, 400)                                                                              \
    X(REDUCTION_CUT, 1458, 0, 3000, 300)                                                                               \
    X(REDUCTION_WORSENING, 960, 0, 2000, 250)                                                                          \
    X(REDUCTION_CORRECTION, 7, 0, 30, 3)                                                                               \
    X(REDUCTION_HISTORY, 71, 0, 200, 16)                                                                               \
    /* Ordering and histories */                                                                                       \
    X(HISTORY_BONUS, 563, 40, 800, 50)                                                                                 \
    X(HISTORY_MALUS, 186, 20, 800, 35)                                                                                 \
    X(SURPRISE_MARGIN, 58, 0, 400, 30)                                                                                 \
    X(EVAL_HISTORY_SCALE, 4, 1, 12, 1)                                                                                 \
    X(EVAL_HISTORY_TEMPO, 98, 0, 300, 25)                                                                              \
    X(CHECK_BONUS, 3303, 0, 8000, 900)                                                                                 \
    X(KILLER_BONUS, 3556, 0, 6000, 600)                                                                                \
    X(ESCAPE_BONUS, 2135, 0, 6000, 500)                                                                                \
    X(THREAT_BONUS, 2000, 0, 6000, 500)                                                                                \
    X(FLIGHT_BONUS, 2000, 0, 6000, 500)                                                                                \
    X(EXPOSURE_MALUS, 3000, 0, 8000, 700)                                                                              \
    X(CORRECTION_WEIGHT, 64, 0, 250, 18)                                                                               \
    /* What sets a team's helpers apart */                                                                             \
    X(TEAM_NOISE, 2074, 0, 4000, 500)                                                                                  \
    X(TEAM_REDUCTION, 180, 100, 400, 25)                                                                               \
    X(TEAM_REDUCTION_SPREAD, 136, 0, 250, 35)                                                                          \
    X(TEAM_SKIP_SCALE, 16, 0, 48, 4)                                                                                   \
    X(TEAM_SINGULAR_DEPTH, 5, 2, 10, 1)                                                                                \
    X(TEAM_LOOKAHEAD_DEPTH, 2, 1, 99, 1)                                                                               \
    X(TEAM_HOPE_BONUS, 6000, 0, 16000, 2000)                                                                           \
    X(TEAM_REFUTED_MALUS, 2500, 0, 8000, 1000)                                                                         \
    X(TEAM_GAIN_SCALE, 20, 0, 60, 6)                                                                                   \
    /* Best-first. A share is the binary logarithm of a ratio of effort, in sixteenths. */                             \
    X(TREE_ERRAND_NODES, 1000, 32, 30000, 300)                                                                         \
    X(TREE_ERRAND_RAMP, 2, 1, 200, 1)                                                                                  \
    X(TREE_WIDTH, 3, 1, 100, 1)                                                                                        \
    X(TREE_RESTART, 1, 0, 120, 1)                                                                                      \
    X(TREE_INHERIT, 5, 0, 120, 1)                                                                                      \
    X(TREE_REST_MARGIN, 30, 0, 300, 15)                                                                                \
    X(TREE_DEEPENING, 128, 0, 256, 28)                                                                                 \
    X(TREE_SHALLOW_MARGIN, 250, 0, 1000, 80)                                                                           \
    X(TREE_TRUST, 12, 0, 40, 3)                                                                                        \
    X(TREE_FIRST_SHARE, 24, -32, 64, 6)                                                                                \
    X(TREE_LATER_SHARE, 14, 0, 24, 3)                                                                                  \
    X(TREE_GAP_SCALE, 40, 4, 400, 15)                                                                                  \
    X(TREE_GAP_WIDENING, 8, 1, 100, 3)                                                                                 \
    X(TREE_GAP_SHARE, 32, 0, 80, 5)                                                                                    \
    X(TREE_REFUTATION_SHARE, 16, 0, 80, 6)                                                                             \
    X(TREE_VIRTUAL_LOSS, 16, 0, 200, 8)                                                                                \
    X(TREE_NOISE, 14, 0, 64, 6)

ZUGWARP_SHARED_BEGIN

#define ZUGWARP_TUNABLE_INDEX(name, value, lowest, highest, step) INDEX_OF_##name,
enum { ZUGWARP_TUNABLES(ZUGWARP_TUNABLE_INDEX) TUNABLE_COUNT };

ZUGWARP_SHARED_END

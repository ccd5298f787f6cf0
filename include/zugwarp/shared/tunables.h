// Every search parameter and feature switch. They are constants in play, and variables in a tuning build.
#pragma once

#include "zugwarp/shared/language.h"

// X(name, default, lowest, highest, step). Margins are in the evaluation's units, reductions in 1024ths of a ply.
//
// Beside each switch is the Elo that it gains, with its 95% interval, for one worker on an H100 unless stated:
//   (A) `zugwarp arena --variants`, 700 pairs at 20 ms a move;
//   (B) `zugwarp tune --only`, 13,298 pairs at 60 ms a move, with the other switches marked (B) set at random;
//   (C) the same on an H200, 13,491 pairs at 50 ms;
//   (D) `zugwarp arena` on a CPU, 3,035 pairs at 5 ms. At 3,000 nodes a move, 1,213 pairs gave 13 +- 11;
//   (E) `zugwarp tune --only` on a CPU, 2,540 pairs at 8,000 nodes; then on an H100, 2,116 pairs at 25 ms;
//   (F) for teams: see docs/search.md;
//   (G) `zugwarp tune --only` on a CPU, two runs of 1,800 to 2,700 pairs pooled, at 2,500 to 4,000 nodes.
//       Together, by `zugwarp arena` on an H100 with 132 workers, 216 pairs at 10 ms: 15 +- 22.
#define ZUGWARP_TUNABLES(X)                                                                                            \
    /* Switches */                                                                                                     \
    X(USE_REVERSE_FUTILITY, 1, 0, 1, 1)     /* 74 +- 15 (A) */                                                         \
    X(USE_RAZORING, 1, 0, 1, 1)             /* 3 +- 3 (B) */                                                           \
    X(USE_NULL_MOVE, 1, 0, 1, 1)            /* 7 +- 14 (A) */                                                          \
    X(USE_SINGULAR, 1, 0, 1, 1)             /* 12 +- 3 (B) */                                                          \
    X(USE_CHECK_EXTENSION, 1, 0, 1, 1)      /* 12 +- 3 (B) */                                                          \
    X(USE_INTERNAL_REDUCTION, 1, 0, 1, 1)   /* 4 +- 3 (B) */                                                           \
    X(USE_LATE_REDUCTION, 1, 0, 1, 1)       /* 91 +- 16 (A) */                                                         \
    X(USE_LATE_PRUNING, 1, 0, 1, 1)         /* 0 +- 14 (A) */                                                          \
    X(USE_FUTILITY, 1, 0, 1, 1)             /* 5 +- 3 (B) */                                                           \
    X(USE_HISTORY_PRUNING, 1, 0, 1, 1)      /* 5 +- 3 (B) */                                                           \
    X(USE_EXCHANGE, 1, 0, 1, 1)             /* 152 +- 17 (A) */                                                        \
    X(USE_CONTINUATION_HISTORY, 1, 0, 1, 1) /* 45 +- 15 (A) */                                                         \
    X(USE_CAPTURE_HISTORY, 1, 0, 1, 1)      /* 8 +- 3 (B) */                                                           \
    X(USE_CORRECTION_HISTORY, 1, 0, 1, 1)   /* 20 +- 3 (B) */                                                          \
    X(USE_MOVE_CORRECTION, 1, 0, 1, 1)      /* 5 +- 3 (C) */                                                           \
    X(USE_SURPRISE, 1, 0, 1, 1)             /* 4 +- 3 (C) */                                                           \
    X(USE_CHECK_ORDERING, 1, 0, 1, 1)       /* 9 +- 3 (B) */                                                           \
    X(USE_CHECK_TRUST, 1, 0, 1, 1)          /* 4 +- 7 (D) */                                                           \
    X(USE_KILLER, 1, 0, 1, 1)               /* 6 +- 3 (B) */                                                           \
    X(USE_ESCAPE_ORDERING, 1, 0, 1, 1)      /* 1 +- 3 (B) */                                                           \
    X(USE_ROOT_TRUST, 1, 0, 1, 1)           /* 11 +- 7; 2 +- 8 (E). At 1,000 nodes it loses 12 +- 9. */                \
    X(USE_FIFTY_MOVE_FADE, 1, 0, 1, 1)      /* 8 +- 7; 1 +- 8 (E) */                                                   \
    X(USE_PINS, 1, 0, 1, 1)                 /* 13 +- 6 (G) */                                                          \
    X(USE_SOUND_START, 1, 0, 1, 1)          /* 4 +- 6 (G) */                                                           \
    X(USE_UNCOUNTED_LOSSES, 1, 0, 1, 1)     /* 3 +- 6 (G). At 600 nodes it gains 25 +- 8. */                           \
    X(USE_EVAL_HISTORY, 1, 0, 1, 1)         /* 14 +- 6 (G), and 9 +- 9 more for the replies */                         \
    X(USE_TABLE_CAPTURE, 1, 0, 1, 1)        /* 8 +- 6 (G) */                                                           \
    X(USE_SUB_TEAMS, 1, 0, 1, 1)            /* (F) */                                                                  \
    /* Iterations and the table */                                                                                     \
    X(ASPIRATION_WINDOW, 22, 5, 150, 8)                                                                                \
    X(TABLE_KEEP_DEPTH, 3, 0, 8, 1)                                                                                    \
    /* Whole nodes */                                                                                                  \
    X(REVERSE_FUTILITY_MARGIN, 171, 20, 400, 20)                                                                       \
    X(REVERSE_FUTILITY_IMPROVING, 105, 0, 300, 30)                                                                     \
    X(RAZORING_MARGIN, 457, 100, 1200, 80)                                                                             \
    X(NULL_REDUCTION, 3922, 2000, 7000, 400)                                                                           \
    X(NULL_REDUCTION_PER_PLY, 228, 100, 500, 40)                                                                       \
    X(NULL_REDUCTION_PER_LEAD, 4, 0, 16, 1)                                                                            \
    X(SINGULAR_DEPTH, 7, 4, 10, 1)                                                                                     \
    X(SINGULAR_MARGIN, 32, 4, 64, 6)                                                                                   \
    X(SINGULAR_DOUBLE_MARGIN, 29, 0, 120, 10)                                                                          \
    /* Single moves */                                                                                                 \
    X(LATE_PRUNING_BASE, 121, 16, 400, 25)                                                                             \
    X(LATE_PRUNING_SCALE, 29, 4, 80, 6)                                                                                \
    X(FUTILITY_BASE, 229, 0, 800, 60)                                                                                  \
    X(FUTILITY_MARGIN, 137, 30, 400, 30)                                                                               \
    X(FUTILITY_HISTORY, 3681, 500, 12000, 700)                                                                         \
    X(HISTORY_PRUNING_MARGIN, 783, 0, 5000, 250)                                                                       \
    X(EXCHANGE_QUIET_MARGIN, 60, 5, 150, 10)                                                                           \
    X(EXCHANGE_TACTICAL_MARGIN, 137, 30, 300, 22)                                                                      \
    X(EXCHANGE_FAIR_MARGIN, 28, 0, 300, 40)                                                                            \
    X(QUIESCENCE_MOVES, 4, 1, 8, 1)                                                                                    \
    X(REDUCTION_BASE, 1094, 0, 2500, 200)                                                                              \
    X(REDUCTION_SCALE, 64, 25, 90, 7)                                                                                  \
    X(REDUCTION_TACTICAL, 1513, 0, 3500, 300)                                                                          \
    X(REDUCTION_PV, 1048, 0, 2500, 300)                                                                                \
    X(REDUCTION_ROOT, 2048, 0, 4000, 400)                                                                              \
    X(REDUCTION_CUT, 1334, 0, 3000, 300)                                                                               \
    X(REDUCTION_WORSENING, 935, 0, 2000, 250)                                                                          \
    X(REDUCTION_HISTORY, 65, 0, 200, 16)                                                                               \
    /* Ordering and histories */                                                                                       \
    X(HISTORY_BONUS, 478, 40, 800, 50)                                                                                 \
    X(HISTORY_MALUS, 180, 20, 800, 35)                                                                                 \
    X(SURPRISE_MARGIN, 80, 0, 400, 30)                                                                                 \
    X(EVAL_HISTORY_SCALE, 3, 1, 12, 1)                                                                                 \
    X(EVAL_HISTORY_TEMPO, 50, 0, 200, 25)                                                                              \
    X(CHECK_BONUS, 4130, 0, 8000, 900)                                                                                 \
    X(KILLER_BONUS, 2983, 0, 6000, 600)                                                                                \
    X(ESCAPE_BONUS, 2085, 0, 6000, 500)                                                                                \
    X(CORRECTION_WEIGHT, 98, 0, 250, 18)                                                                               \
    /* What sets a team's helpers apart */                                                                             \
    X(TEAM_NOISE, 1500, 0, 4000, 500)                                                                                  \
    X(TEAM_REDUCTION, 232, 100, 400, 25)                                                                               \
    X(TEAM_REDUCTION_SPREAD, 150, 0, 250, 35)                                                                          \
    X(TEAM_SKIP_SCALE, 14, 0, 48, 4)                                                                                   \
    X(TEAM_REVERSE_FUTILITY_MARGIN, 230, 20, 600, 50)                                                                  \
    X(TEAM_LATE_PRUNING_BASE, 170, 16, 600, 60)                                                                        \
    X(TEAM_SINGULAR_DEPTH, 4, 3, 10, 1)                                                                                \
    /* Best-first. A share is the binary logarithm of a ratio of effort, in sixteenths. */                             \
    X(TREE_ERRAND_NODES, 1000, 32, 30000, 300)                                                                         \
    X(TREE_ERRAND_RAMP, 2, 1, 200, 1)                                                                                  \
    X(TREE_TEAM, 0, 0, 1000, 4)                                                                                        \
    X(TREE_WIDTH, 3, 1, 100, 1)                                                                                        \
    X(TREE_RESTART, 1, 0, 120, 1)                                                                                      \
    X(TREE_INHERIT, 5, 0, 120, 1)                                                                                      \
    X(TREE_REST_MARGIN, 30, 0, 300, 15)                                                                                \
    X(TREE_TRUST, 4, 0, 40, 3)                                                                                         \
    X(TREE_FIRST_SHARE, 0, -32, 64, 6)                                                                                 \
    X(TREE_LATER_SHARE, 14, 0, 24, 3)                                                                                  \
    X(TREE_GAP_SCALE, 40, 4, 400, 15)                                                                                  \
    X(TREE_GAP_WIDENING, 8, 1, 100, 3)                                                                                 \
    X(TREE_GAP_SHARE, 24, 0, 80, 5)                                                                                    \
    X(TREE_REFUTATION_SHARE, 16, 0, 80, 6)                                                                             \
    X(TREE_VIRTUAL_LOSS, 16, 0, 200, 8)                                                                                \
    X(TREE_NOISE, 14, 0, 64, 6)

ZUGWARP_SHARED_BEGIN

#define ZUGWARP_TUNABLE_INDEX(name, value, lowest, highest, step) INDEX_OF_##name,
enum { ZUGWARP_TUNABLES(ZUGWARP_TUNABLE_INDEX) TUNABLE_COUNT };

ZUGWARP_SHARED_END

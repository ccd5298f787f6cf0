// What a worker knows: the current node in registers, and the nodes above it on a stack in global memory.
#pragma once

#include "chess/make_move.cl"
#include "nnue/network.cl"
#include "platform/timer.cl"
#include "search/play.cl"
#include "search/table.cl"
#include "search/worker.cl"
#include "zugwarp/shared/game_records.h"
#include "zugwarp/shared/syzygy/directory.h"

enum {
    MAX_TRIALS = 16,                         // Along one path.
    STACK_FRAMES = MAX_PLY + MAX_TRIALS + 1, // Saving a frame writes to the next.
    CELLS_PER_MOVE = 3,                      // Of the histories.
    MAX_TRIED = SLOTS / CELLS_PER_MOVE - 1,
    MAN_BITS = 10,
    MAN_MASK = (1 << MAN_BITS) - 1,
    HELD_ROUNDS = 2,      // Of a node's list of moves. `order_moves` is written for two.
    CORRECTION_PARTS = 5, // The pawns, White's pieces, Black's, the last two moves, and the opponent's last two.
    MY_CORRECTIONS = (CORRECTION_PARTS + LANES - 1) / LANES,
};

#define NO_CEILING 0xFFFFFFFFU

// Flags for what a node excludes: as a root with a list of moves, lines or a task, and as a sub-team's.
enum { SOME_MOVES = 0x10000, ONE_MOVE = 0x20000 };

// What a node is expected to do. Only a PV node has an open window.
enum { NODE_PV, NODE_CUT, NODE_ALL };

// The child that a node is waiting for, in the order in which they come.
enum { PHASE_NEW, PHASE_NULL_MOVE, PHASE_SINGULAR, PHASE_REDUCED, PHASE_SCOUT, PHASE_FULL };

// Where the search goes on with the current node. `visit_nodes` relies on this order.
typedef enum {
    STEP_OPEN,
    STEP_ESTIMATE,
    STEP_SHORTCUTS,
    STEP_GENERATE,
    STEP_NEXT_MOVE,
    STEP_CLOSE,
    STEP_RETURN,
    // The rare steps:
    STEP_EN_PASSANT,
    STEP_SPECIAL,
    STEP_BEGIN_TRIAL,
    STEP_END_TRIAL,
    STEP_RESTRICT,
    STEP_LOOK_AHEAD,
    STEP_BEAT_ALPHA,
    STEP_FINISH,
    STEP_PAUSE,
} Step;

typedef struct ALIGNED {
    // Set by the parent:
    int alpha;
    int beta;
    int depth; // 0 in the quiescence search, which hands its children -1.
    int ply;
    uint kind;
    uint excluded;  // A trial searches its parent's position again without this move. Or else 0, or those flags.
    uint previous;  // The men that the last three moves placed: see `placed_ago`.
    int known_keys; // How many earlier positions this one may be compared with.
    int eval_one_ago;
    int eval_two_ago;
    uint last_cell; // The history of the move that led here, if the evaluation is to judge it.
    // Found on opening:
    int eval;
    Probe probe;
    int extension; // For the table's move.
    // The loop over the moves:
    uint move_count;
    uint phase;
    Play play;
    int best_score;
    Play best_play;
    uint tried;
    uint rank;    // How many moves the order has given out, less those that failed their exchange.
    uint ceiling; // Every list entry from here up has been given out.
#ifdef SAMPLING
    uint is_sample;
#endif
} Node;

// What each lane knows of a node by itself.
typedef struct ALIGNED {
    uint men[MY_SLOTS];
    uint corrections[MY_CORRECTIONS]; // Their cells.
    uint held[HELD_ROUNDS];           // The first rounds of the list, so that a pick need not wait for memory.
} Share;

typedef struct ALIGNED {
    Position position;
    Node node;
    uint killer; // The last quiet move that was best at this height.
    uint pv_length;
    Play tried[MAX_TRIED + 1];
    Share shares[LANES];
    uint list[MAX_MOVES]; // A move's place in the order in the high half, and the move in the low.
    ushort pv[MAX_PLY];
} __attribute__((aligned(128))) Frame;

// Those that a worker has drawn since they were last gathered.
typedef struct {
    Sample items[SAMPLES_PER_WORKER];
    uint count;
} Samples;

typedef struct {
    Frame frames[STACK_FRAMES];
    Accumulators accumulators;
    Key keys[MAX_PAST_KEYS + MAX_PLY]; // The root's is at MAX_PAST_KEYS.
    Line drafts[MAX_LINES];            // The lines of this iteration, as they were found...
    Line lines[MAX_LINES];             // ...and those of the last complete one, best first.
#ifdef SAMPLING
    Samples samples;
#endif
} __attribute__((aligned(128))) Stack;

// How a worker departs from the lead's way of searching.
typedef struct {
    int noise;     // In the order of quiet moves.
    int reduction; // In 256ths of the lead's.
    int singular_depth;
    int lookahead_depth;
} Style;

typedef struct {
    Board board;
    Node node;
    uint corrections[MY_CORRECTIONS];
    uint held[HELD_ROUNDS];
    uint height; // The frame's index: the ply, plus one for each trial above.
    int result;  // The score that STEP_RETURN hands to the parent.

    global const Root* root;
    global Worker* worker;
    global Stack* stack;
    global short* history;
    global const Network* network;
    uint network_tag;
    global const Directory* tablebases;
    Table table;
    Timer timer;

    uint seed; // 0 for a team's lead, and private to each helper.
    Style style;
    int plies_above; // From the game's position to this root, if a caller searches a later one.
    int known_depth; // The iterations up to this one are left out, as the table has them.
    int known_score; // The score that the next iteration may expect.
    int iteration;
    int whole_plies; // Nodes before this ply search every move, and take nothing on trust.
    int seldepth;
    uint nodes; // In this slice.
#ifdef PROFILE
    Stopwatch stopwatch;
#endif
} Search;

#ifdef TUNING
#define TUNED(search, name) ((int)(search)->root->searchers.tuning[INDEX_OF_##name])
#else
#define DEFINE_DEFAULT(name, value, lowest, highest, step) DEFAULT_##name = value,
enum { ZUGWARP_TUNABLES(DEFINE_DEFAULT) };
#define TUNED(search, name) ((int)DEFAULT_##name)
#endif

// A pointer that the loop over the nodes carried along would crash older compilers for Intel's GPUs.
INLINE global Frame* frame_of(const Search* search)
{
    return search->stack->frames + search->height;
}

INLINE bool is_mate_score(int score)
{
    return abs(score) >= SCORE_MATE_BOUND;
}

// A mate, or a win or a loss by the tablebases.
INLINE bool is_decisive(int score)
{
    return abs(score) >= SCORE_DECISIVE;
}

INLINE bool is_whole(const Search* search)
{
    return search->node.ply < search->whole_plies;
}

// Whether the node may end on an estimate, or on what another search found.
INLINE bool may_guess(const Search* search)
{
    return (search->node.kind != NODE_PV) & !is_whole(search);
}

// The man that a move placed, 1 to 3 plies ago, or 0 for a pass.
INLINE uint placed_ago(const Node* node, uint plies)
{
    return node->previous >> MAN_BITS * (plies - 1) & MAN_MASK;
}

INLINE bool is_improving(const Node* node)
{
    return node->eval > node->eval_two_ago;
}

// Before the first child.
INLINE void reset_progress(Node* node)
{
    node->phase = PHASE_NEW;
    node->move_count = node->play = node->best_play = node->tried = node->rank = 0;
    node->ceiling = NO_CEILING;
}

// These two are for a way out that needs no such values. The compiler cannot tell, and would keep the old ones in
// registers all the way there.
INLINE void forget_moves(Search* search)
{
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] = 0;
}

INLINE void forget_node(Search* search)
{
    const Node nothing = {0};
    search->node = nothing;
    forget_moves(search);
}

INLINE Step return_score(Search* search, int score)
{
    search->result = score;
    return STEP_RETURN;
}

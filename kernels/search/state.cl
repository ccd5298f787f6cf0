// What a worker knows: the current node in registers, and the nodes above it on a stack in global memory.
#pragma once

#include "chess/make_move.cl"
#include "nnue/network.cl"
#include "platform/timer.cl"
#include "search/table.cl"
#include "search/worker.cl"
#include "zugwarp/shared/game_records.h"
#include "zugwarp/shared/syzygy/directory.h"

enum {
    MAX_TRIALS = 16, // Along one path.
    STACK_FRAMES = MAX_PLY + MAX_TRIALS,
    CELLS_PER_MOVE = 3, // Of the histories.
    MAX_TRIED = SLOTS / CELLS_PER_MOVE - 1,
    MAN_BITS = 10,
    MAN_MASK = (1 << MAN_BITS) - 1,
    HELD_ROUNDS = 2, // `order_moves` and `pick_move` are written for two.
};

#define NO_CEILING 0xFFFFFFFFU

// What a node excludes if it is a root with a list of moves, lines or a task, or if a sub-team keeps to one move.
enum { SOME_MOVES = 0x10000 };

// What a node is expected to do. Only a PV node has an open window.
enum { NODE_PV, NODE_CUT, NODE_ALL };

// The child that a node is waiting for, in the order in which they come.
enum { PHASE_NEW, PHASE_NULL_MOVE, PHASE_SINGULAR, PHASE_REDUCED, PHASE_SCOUT, PHASE_FULL };

// The search is a state machine. Each step returns the next. `visit_node` relies on this order.
typedef enum {
    STEP_OPEN,
    STEP_SHORTCUTS,
    STEP_GENERATE,
    STEP_NEXT_MOVE,
    STEP_DESCEND,
    STEP_CLOSE,
    STEP_RETURN,
    STEP_ESTIMATE,
    // The rare steps:
    STEP_SPECIAL,
    STEP_BEGIN_TRIAL,
    STEP_END_TRIAL,
    STEP_LOOK_AHEAD,
    STEP_RAISE_ALPHA,
    STEP_FINISH,
} Step;

// A move, with the types of the man that it places (bits 16 to 18) and of the one it captures (from bit 19).
typedef uint Play;

typedef struct ALIGNED {
    // Set by the parent:
    int alpha;
    int beta;
    int depth; // 0 in the quiescence search, which hands its children -1.
    int ply;
    uint kind;
    uint excluded;  // A trial searches its parent's position again without this move. Or else 0, or SOME_MOVES.
    uint previous;  // The men that the last three moves placed: see `placed_ago`.
    int known_keys; // How many earlier positions this one may be compared with.
    int eval_one_ago;
    int eval_two_ago;
    // Found on opening:
    int eval;
    uint move_count;
    Bitboard danger;
    int extension; // For the table's move.
    Probe probe;
    // The loop over the moves:
    uint phase;
    Play play;
    int child_depth; // Before any reduction.
    int best_score;
    Play best_play;
    uint pv_length;
    uint tried;
    uint rank;      // How many moves the order has given out, less those that failed their exchange.
    uint ceiling;   // Every list entry from here up has been given out.
    uint last_cell; // The history of the move that led here, if the evaluation is to judge it.
#ifdef SAMPLING
    uint is_sample;
#endif
} Node;

typedef struct ALIGNED {
    Position position;
    Node node;
    Change change; // That leads to the child.
    uint men[SLOTS];
    uint killer; // The last quiet move that was best at this height.
    Play tried[MAX_TRIED];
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

// The child that STEP_DESCEND enters.
typedef struct {
    int alpha;
    int beta;
    int depth;
    uint kind;
    uint excluded;
} Call;

typedef struct {
    Board board;
    Node node;
    uint height; // The frame's index: the ply, plus one for each trial above.
    // This lane's entries of the frame's list if that has at most two rounds, so that a pick need not wait for memory.
    uint held[HELD_ROUNDS];

    Change change; // That STEP_DESCEND makes.
    Call call;
    int result;         // The score that STEP_RETURN hands to the parent...
    uint result_length; // ...and the length of the line behind it.

    global const Root* root;
    global Worker* worker;
    global Stack* stack;
    global short* history;
    global const Network* network;
    global const Directory* tablebases;
    Table table;
    Timer timer;

    uint seed;       // 0 for a team's lead, and private to each helper.
    int plies_above; // From the game's position to this root, if a caller searches a later one.
    int known_depth; // The iterations up to this one are left out, as the table has them.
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

INLINE Play make_play(uint move, uint placed, uint captured)
{
    return move | placed << 16 | captured << 19;
}

INLINE uint play_move(Play play)
{
    return play & 0xFFFF;
}

INLINE uint play_placed(Play play)
{
    return play >> 16 & 7;
}

INLINE uint play_captured(Play play)
{
    return play >> 19;
}

INLINE bool is_tactical(Play play)
{
    return (play & make_play(make_move(0, 0, 7), 0, 7)) != 0;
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

// Setting even what will be set again before use frees the registers of the parent's values.
INLINE void reset_progress(Node* node)
{
    node->move_count = node->danger = node->extension = 0;
    node->phase = PHASE_NEW;
    node->play = node->best_play = node->child_depth = 0;
    node->best_score = -SCORE_INFINITE;
    node->pv_length = node->tried = node->rank = 0;
    node->ceiling = NO_CEILING;
}

INLINE Step return_score(Search* search, int score)
{
    search->result = score;
    return STEP_RETURN;
}

INLINE Step call_child(Search* search, uint phase, int alpha, int beta, int depth, uint kind)
{
    const Call call = {alpha, beta, depth, kind, 0};
    search->call = call;
    search->node.phase = phase;
    return STEP_DESCEND;
}

INLINE void save_frame(Search* search)
{
    lanes_sync();
    if (is_leader()) {
        frame_of(search)->position = search->board.position;
        frame_of(search)->node = search->node;
        frame_of(search)->change = search->change;
    }
    FOR_MY_SLOTS (i)
        frame_of(search)->men[my_slot(i)] = search->board.men[i];
}

INLINE void hold_moves(Search* search)
{
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] = frame_of(search)->list[i * LANES + lane_id()];
}

INLINE void load_frame(Search* search)
{
    lanes_sync();
    search->board.position = frame_of(search)->position;
    hold_moves(search);
    search->node = frame_of(search)->node;
    FOR_MY_SLOTS (i)
        search->board.men[i] = frame_of(search)->men[my_slot(i)];
}

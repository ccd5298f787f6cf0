// What a worker keeps while it searches a branch of the best-first tree.
//
// The tree is binary. A branch is a position with some of its moves, and a search of it finds a best move. That splits
// it into two sides: the position after the move is `taken`, and the same position with the `rest` of the moves.
#pragma once

#include "search/worker.cl"

enum { MAX_TREE_PLY = 64, MAX_PATH_STEPS = 384 };

// How the rules end the game on the taken side.
enum { END_NONE, END_DRAW, END_MATE };

// The two sides of a branch.
typedef struct {
    Key taken;
    Key rest; // 0 if no move is left.
    uint end;
    uint move; // 0 while the branch has none.
} Fork;

typedef struct {
    Key id;
    Fork fork;
    uint slot;
} PathStep;

typedef enum { ERRAND_NONE, ERRAND_FIRST_LINES, ERRAND_BRANCH } ErrandKind;

typedef struct {
    Root root;     // The task of the alpha-beta search...
    Worker worker; // ...and its state.
    uint kind;
    uint seed;
    int ply;
    int known_depth;
    int known_score;
    ulong past; // See `TreeNode`.
    uint length;
    PathStep path[MAX_PATH_STEPS]; // From the root to the branch that is searched.
    Key keys[MAX_PAST_KEYS + MAX_PLY];
    uint ranking[MAX_MOVES]; // The root's moves, with their scores in the high half.
} Errand;

// What the host and the referee of games on the device send each other.
#pragma once

#include "zugwarp/shared/records.h"

ZUGWARP_SHARED_BEGIN

enum { MAX_GAME_PLIES = 400, QUIET_MOVE = 0x8000 };

enum { BLACK_WINS, DRAWN, WHITE_WINS };

enum {
    ENDED_BY_CHECKMATE,
    ENDED_BY_STALEMATE,
    ENDED_BY_REPETITION,
    ENDED_BY_FIFTY_MOVES,
    ENDED_BY_MATERIAL,
    ENDED_BY_AGREED_WIN,
    ENDED_BY_AGREED_DRAW,
    ENDED_BY_LENGTH,
    NOT_ENDED,
};

// Who searches: each colour's player, and the judge of random openings.
enum { JUDGE = 2 };

// A game for a team to play. The team starts it when `serial` changes.
typedef struct {
    uint serial;
    uint random_plies;
    int winning_score;  // A game is given to a side that both players keep seeing this far ahead.
    uint idle_plies;    // It is drawn after this many plies without a capture or a pawn's move.
    uint most_plies;    // It is cut off after this many in all.
    uint tablebase_men; // It ends on reaching a position of at most so many that is in the tablebases.
    ulong seed;
    Setup start;
    Memory memories[2];
    Searchers searchers[3];
} Order;

typedef struct {
    uint serial; // Of the order.
    uint ending;
    uint result;
    uint plies;
    ulong nodes;
    uint openings;   // How many have been drawn.
    uint is_judging; // The search under way is the judge's.
    int winning;     // For how many plies both players have seen White (or, if negative, Black) winning...
    uint level;      // ...or neither.
    struct {
        ushort move; // With QUIET_MOVE.
        short score;
    } moves[MAX_GAME_PLIES];
} GameRecord;

enum { SAMPLE_MOVER = 0x8000, SAMPLES_PER_WORKER = 2048 };

// A position that a search evaluated. The king of the side to move has SAMPLE_MOVER added.
typedef struct {
    ushort men[SLOTS];
} Sample;

ZUGWARP_SHARED_END

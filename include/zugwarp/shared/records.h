// What the host and the kernels send each other. The two compilers' layouts are compared at start-up.
#pragma once

#include "zugwarp/shared/encoding.h"
#include "zugwarp/shared/syzygy/part.h"
#include "zugwarp/shared/tunables.h"

ZUGWARP_SHARED_BEGIN

enum {
    MAX_PAST_KEYS = 100, // A position further back cannot repeat before the fifty-move rule ends the game.
    BUCKET_BYTES = 64,
    BUCKET_ENTRIES = 4,
    DEPTH_MASK = 0x7F, // Of the last word of a table's entry.
    BUCKETS_PER_TREE_SET = 8,
    ENTRIES_PER_WORKER = 1024,
    SHARED_PER_WORKER = 16,
    MAX_DIVIDED_LINES = 31, // With more, each worker searches them all.
};

// A position.
typedef struct {
    ushort men[SLOTS];
    uint side;
    uint castling;
    uint en_passant;
    uint halfmoves;
} Setup;

// When one worker stops. No limit counts before its first iteration is complete.
typedef struct {
    ulong nodes;
    ulong soft_nodes;  // Checked between iterations only.
    ulong nanoseconds; // Ignored on a device without a timer.
} Budget;

// Which positions a search looks up in the tablebases.
typedef struct {
    uint men;                 // The most; 0 for none.
    uint depth;               // The least that a node with just so many needs.
    uint ignores_fifty_moves; // 0 or 1.
} Probing;

// Who searches, and for how long.
typedef struct {
    Budget budget;
    uint depth;
    uint workers;
    uint shape;         // Each shape of network has a program of its own...
    uint network;       // ...which gets all the networks of that shape.
    uint lines;         // How many of the best moves get a line: from 1 to as many as the root allows.
    uint is_best_first; // Counts only in a program built with BEST_FIRST.
    uint mate_plies;    // If not 0, the lead in the end prunes nothing that could hide so quick a mate.
    Probing probing;
    short tuning[TUNABLE_COUNT];
} Searchers;

// What a team gives to teams that have other tables. Counts only in a program built with SHARING.
typedef struct {
    uint outbox; // Its entries, after the table and the tree. A multiple of SHARED_PER_WORKER.
    uint depth;  // The least of an entry in it.
    uint teams;  // The arena may split a side's workers into several...
    uint stride; // ...whose tables are this many buckets apart...
    uint delay;  // ...and whose entries are this many slices on the way.
} Sharing;

ZUGWARP_FUNCTION uint outbox_buckets(Sharing sharing)
{
    return sharing.outbox * (sharing.delay + 1) / BUCKET_ENTRIES;
}

// A team's part of the table and of the history tables.
typedef struct {
    uint first_bucket;
    uint buckets;
    uint first_history;
    uint histories;
    uint tree_buckets; // Room for the best-first tree, after the table's buckets.
    Sharing sharing;
} Memory;

// A team's task. Its workers begin anew when `serial` changes.
typedef struct {
    uint serial;
    uint forgets; // The workers clear their memory first. Meant for small teams, as they do not wait for each other.
    uint age;     // Of the table entries that this search writes.
    uint first_worker; // The number of this device's first worker, in a team that spans several devices.
    Searchers searchers;
    Memory memory;
    Setup setup;
    uint past_count;
    uint move_count;           // 0 allows every move.
    ulong past[MAX_PAST_KEYS]; // Oldest first, ending with the position before this one.
    ushort moves[MAX_MOVES];
    // The device writes these, once the team's helpers may take one line each.
    uint leading_count;
    uint leading[MAX_DIVIDED_LINES]; // A line's score in the high half, and its move in the low.
} Root;

// A launch ends after so many nodes of a worker or, on a device with a timer, after so long. See platform/timer.cl.
typedef struct {
    uint nodes;
    uint nanoseconds;
    uint extra_age; // Added to the root's age, so that the table also ages during a long search.
} Slice;

typedef struct {
    int depth; // 0 while there is no line.
    int seldepth;
    int score;
    uint is_lower_bound;
    uint length;
    ushort moves[MAX_PLY];
} Line;

// Where the workers that choose among the root's moves were when a slice ended. There are none in a best-first search.
typedef struct {
    ushort below_best;
    ushort workers;
} Focus;

// The state of a team's search. Only as many lines as the root asks for are written or read.
typedef struct {
    ulong nodes;
    ulong tablebase_hits;
    uint serial; // Of the root.
    uint finished;
    uint hashfull;
    uint line_count;
    int depth; // That all the lines have reached.
    Focus focus;
    Line lines[MAX_LINES]; // Best first.
} Report;

ZUGWARP_FUNCTION uint report_bytes(uint lines)
{
    return (uint)(sizeof(Report) - (MAX_LINES - lines) * sizeof(Line) + 7) / 8 * 8;
}

// A search that waits for one of a batch's teams, and will use the start of that team's table.
typedef struct {
    ulong nanoseconds; // Below 2^63.
    Root root;
} BatchTask;

// Counts a batch's work. Its tasks wait in a ring, each at its ticket modulo the ring's size.
typedef struct {
    uint tickets; // Drawn so far.
    uint reports; // Written since the host last took them.
} BatchCounters;

// The task and the results of a perft, whose workers draw subtrees by ticket.
typedef struct {
    Setup setup;
    uint depth;
    uint tickets;
    uint finished_workers;
    uint move_count;
    uint moves[MAX_MOVES];
    uint leaves_low[MAX_MOVES]; // Two halves, since not every device has 64-bit atomics.
    uint leaves_high[MAX_MOVES];
} Perft;

// A table entry in a form that fits a table of any size. All zero if there is none.
typedef struct {
    ulong key;
    ushort move;
    short score; // A mate or a table's win counts from this position.
    ushort depth;
    ushort bound;
} TableEntry;

// What the device makes of a position, for checking against the host.
typedef struct {
    ulong key;
    uint in_check;
    uint is_draw;
    uint move_count;
    int eval;
    int wdl; // By the tablebases.
    uint padding;
} PositionInfo;

// The bytes needed for what only the kernels know the shape of.
typedef struct {
    uint geometry;
    uint worker;
    uint stack;
    uint history;
    uint network;
    uint lanes; // That took part in an exchange. A device may have narrower sub-groups than a worker needs.
} Sizes;

#define ZUGWARP_OFFSET(type, field) __builtin_offsetof(type, field)
#define ZUGWARP_RECORD_LAYOUT                                                                                          \
    sizeof(Setup), sizeof(Searchers), ZUGWARP_OFFSET(Searchers, tuning), sizeof(Root), ZUGWARP_OFFSET(Root, memory),   \
        ZUGWARP_OFFSET(Root, past), sizeof(Line), sizeof(Report), ZUGWARP_OFFSET(Report, lines), sizeof(Perft),        \
        sizeof(TableEntry), sizeof(PositionInfo), sizeof(Sizes), sizeof(Part)

ZUGWARP_SHARED_END

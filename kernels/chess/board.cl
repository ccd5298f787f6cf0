// A position spread over the lanes, one man to a slot, and what follows from it.
#pragma once

#include "chess/geometry.cl"
#include "zugwarp/shared/network.h"
#include "zugwarp/shared/records.h"

// What every lane knows of the position.
typedef struct ALIGNED {
    uint side;
    uint castling;
    uint en_passant;
    uint halfmoves;
    // Found by `survey`, except the danger and the kings:
    Key key;
    Bitboard occupied;
    Bitboard danger; // What the opponent attacks. Found by `muster`.
    uint kings;      // The squares of the side to move's, and six bits higher of the other's.
    uint in_check;
} Position;

// One side's men, by their grade.
typedef struct ALIGNED {
    Bitboard men[GRADES];
    Bitboard attacks[GRADES];
} Army;

// Where the men stand, and what they attack.
typedef union ALIGNED {
    ulong words[(2 * sizeof(Army) + 64) / sizeof(ulong)];
    struct {
        Army armies[2];
        uchar types[64]; // The opponent's in the low three bits, and ours in the next.
    };
} Muster;

enum { SPARE_QUADS = 3 }; // For what the search sets aside while the network runs.

// A worker's local memory. What sixteen of them leave is a multiprocessor's cache: at most 1 KiB each gains 2%.
typedef struct ALIGNED {
    Muster muster;
    union {
        ushort moves[MAX_MOVES];
        struct {
            uint activations[MAX_HIDDEN / 2]; // The first hidden layer's, a byte each.
            uint4 spare[SPARE_QUADS];
            uint changes[2 * SLOTS]; // The men whose rows are exchanged: one view's after a zero, or both views'.
        } network;
    };
} Scratch;

typedef struct {
    Lanes lanes;
    local Scratch* scratch;
    global const Geometry* geometry;
    Position position;
    uint men[MY_SLOTS];
    ulong parts; // The exclusive or of the men's, by the last survey.
} Board;

INLINE void init_board(Board* board, Lanes lanes, local Scratch* scratch, global const Geometry* geometry)
{
    board->lanes = lanes;
    board->scratch = (local Scratch*)kept_local(lanes, scratch);
    board->geometry = geometry;
}

// This lane's men, in a form that a RARE function may take.
#if LANES == 1
typedef const uint* MyMen;
#define MY_MEN(board) (board)->men
#define MY_MAN(men, i) (men)[i]
#else
typedef uint MyMen;
#define MY_MEN(board) (board)->men[0]
#define MY_MAN(men, i) (men)
#endif

INLINE uint king_slot(uint colour)
{
    return colour * (SLOTS / 2);
}

INLINE uint find_king(const Board* board, uint colour)
{
    return square_of(lanes_slot(board->lanes, board->men, king_slot(colour)));
}

INLINE uint our_king(const Position* position)
{
    return square_of(position->kings);
}

INLINE uint their_king(const Position* position)
{
    return square_of(position->kings >> 6);
}

// All lanes enter. The board then needs a `survey`.
INLINE void load_setup(Board* board, global const Setup* setup)
{
    FOR_MY_SLOTS (i)
        board->men[i] = setup->men[my_slot(i)];
    const Position position = {setup->side, setup->castling, setup->en_passant, setup->halfmoves};
    board->position = position;
    board->position.kings = find_king(board, position.side) | find_king(board, position.side ^ 1) << 6;
}

INLINE void store_setup(const Board* board, global Setup* setup)
{
    FOR_MY_SLOTS (i)
        setup->men[my_slot(i)] = board->men[i];
    if (is_leader()) {
        setup->side = board->position.side;
        setup->castling = board->position.castling;
        setup->en_passant = board->position.en_passant;
        setup->halfmoves = board->position.halfmoves;
    }
    lanes_rejoin();
}

INLINE uint colour_of_slot(uint i)
{
    return my_slot(i) / (SLOTS / 2);
}

// Whether the slot belongs to the side to move.
INLINE bool is_ours(const Board* board, uint i)
{
    return colour_of_slot(i) == board->position.side;
}

INLINE uint en_passant_victim(const Position* position)
{
    return make_man(PAWN, position->side ^ 1, position->en_passant ^ 8);
}

// A man's say in the captures en passant from the west (bit 0) and the east (bit 1): our pawn offers its own. Two bits
// higher, an opponent forbids each after which it attacks our king. Two men leave one rank, so both are tried in full.
INLINE uint part_in_en_passant(global const Geometry* geometry, uint man, uint victim, uint king, Bitboard occupied)
{
    const uint target = square_of(victim) ^ 8;
    const bool is_theirs = colour_of(man) == colour_of(victim);
    const Bitboard path = path_to(geometry, man, king) | ((is_theirs & (man != victim)) ? 0 : ALL_SQUARES);
    const Bitboard blockers = path & (occupied ^ man_bit(victim) ^ bit(target));
    const bool captures = !is_theirs & (type_of(man) == PAWN) & contains(geometry->reach[man], target);
    return captures << (square_of(man) > square_of(victim)) | !(blockers & ~(man_bit(victim) >> 1)) << 2 |
           !(blockers & ~(man_bit(victim) << 1)) << 3;
}

// False only if no pawn stands ready to capture en passant. All lanes enter.
INLINE bool may_allow_en_passant(const Board* board)
{
    if (board->position.en_passant == NO_SQUARE)
        return false;
    const uint beside = make_man(PAWN, board->position.side, board->position.en_passant ^ 8) - 1;
    bool stands_ready = false;
    FOR_MY_SLOTS (i)
        stands_ready |= ((board->men[i] - beside) & ~2U) == 0;
    return lanes_any(board->lanes, stands_ready);
}

INLINE bool allows_en_passant(const Board* board)
{
    const Position* position = &board->position;
    const uint victim = en_passant_victim(position);
    uint parts = 0;
    FOR_MY_SLOTS (i)
        parts |= part_in_en_passant(board->geometry, board->men[i], victim, our_king(position), position->occupied);
    parts = lanes_or(board->lanes, parts);
    return (parts & ~(parts >> 2) & 3) != 0;
}

// Derives the keys, the occupancy and the rooks' rights from the men. With a man to a lane this is cheaper than
// updating them. The square of a capture en passant is taken on trust.
INLINE void survey_men(Board* board)
{
    Traits mine = {0, 0, 0, 0};
    FOR_MY_SLOTS (i) {
        const Traits traits = traits_of(board->geometry, board->men[i]);
        mine.key ^= traits.key;
        mine.parts ^= traits.parts;
        mine.place ^= traits.place;
    }
    Position* position = &board->position;
    uint all[] = {HALVES(mine.key), HALVES(mine.parts), HALVES(mine.place)};
    lanes_xor_each(board->lanes, all, 6);
    board->parts = joined(all + 2);
    position->occupied = joined(all + 4);
    position->castling &= all[3] >> 16;
    position->key = joined(all) ^ state_key(position->side, position->castling, position->en_passant);
}

INLINE void survey_check(Board* board)
{
    Position* position = &board->position;
    bool attacks = false;
    FOR_MY_SLOTS (i)
        attacks |=
            !is_ours(board, i) & !(path_to(board->geometry, board->men[i], our_king(position)) & position->occupied);
    position->in_check = lanes_any(board->lanes, attacks);
}

// Completes the position after a change.
INLINE void survey(Board* board)
{
    survey_men(board);
    Position* position = &board->position;
    if (position->en_passant != NO_SQUARE && !allows_en_passant(board)) {
        position->key ^= state_key(position->side, position->castling, position->en_passant) ^
                         state_key(position->side, position->castling, NO_SQUARE);
        position->en_passant = NO_SQUARE;
    }
    survey_check(board);
}

// Whether the side to move has more than king and pawns.
INLINE bool has_pieces(const Board* board)
{
    bool found = false;
    FOR_MY_SLOTS (i)
        found |= is_ours(board, i) & (type_of(board->men[i]) > PAWN) & (type_of(board->men[i]) < KING);
    return lanes_any(board->lanes, found);
}

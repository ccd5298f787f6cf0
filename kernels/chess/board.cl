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
    // Found by `survey`, except the kings:
    Key key;
    Bitboard occupied;
    ulong part_keys; // 16 bits each: of the pawns, of White's other men, and of Black's.
    uint kings;      // The squares of the side to move's, and six bits higher of the other's.
    uint in_check;
} Position;

// One side's men, by their grade.
typedef struct ALIGNED {
    Bitboard men[GRADES];
    Bitboard attacks[GRADES];
} Army;

// A worker's local memory. What sixteen of them leave is a multiprocessor's cache: at most 1 KiB each gains 2%.
typedef union ALIGNED {
    struct {
        ushort moves[MAX_MOVES];
        ushort man_on[64]; // Stale on empty squares.
        Army enemy;        // Stale unless it was asked for.
    } generated;
    struct {
        uint changes[SLOTS];              // The men whose rows are exchanged.
        uint activations[MAX_HIDDEN / 2]; // The first hidden layer's, a byte each.
        Army armies[2];                   // What the contexts are found from.
    } network;
} Scratch;

typedef struct {
    Lanes lanes;
    local Scratch* scratch;
    global const Geometry* geometry;
    Position position;
    uint men[MY_SLOTS];
} Board;

INLINE void init_board(Board* board, Lanes lanes, local Scratch* scratch, global const Geometry* geometry)
{
    board->lanes = lanes;
    board->scratch = scratch;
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

// Whether the slot belongs to the side to move.
INLINE bool is_ours(const Board* board, uint i)
{
    return my_slot(i) / (SLOTS / 2) == board->position.side;
}

INLINE uint en_passant_victim(const Position* position)
{
    return make_man(PAWN, position->side ^ 1, position->en_passant ^ 8);
}

// A man's say in the captures en passant from the west (bit 0) and the east (bit 1): our pawn offers its own. Two bits
// higher, an opponent forbids each after which it attacks our king. Two men leave one rank, so both are tried in full.
RARE uint part_in_en_passant(global const Geometry* geometry, uint man, uint victim, uint king, Bitboard occupied)
{
    const uint target = square_of(victim) ^ 8;
    const bool is_theirs = colour_of(man) == colour_of(victim);
    const Bitboard path = path_to(geometry, man, king) | ((is_theirs & (man != victim)) ? 0 : ALL_SQUARES);
    const Bitboard blockers = path & (occupied ^ man_bit(victim) ^ bit(target));
    const bool captures = !is_theirs & (type_of(man) == PAWN) & contains(geometry->reach[man], target);
    return captures << (square_of(man) > square_of(victim)) | !(blockers & ~(man_bit(victim) >> 1)) << 2 |
           !(blockers & ~(man_bit(victim) << 1)) << 3;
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

// Derives the keys and the occupancy from the men. With a man to a lane this is cheaper than updating them.
INLINE void survey_men(Board* board)
{
    Key key = 0;
    Bitboard occupied = 0;
    uint pawn_key = 0;
    uint piece_keys = 0;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        const Key own_key = board->geometry->keys[man];
        const uint short_key = (uint)own_key & 0xFFFF;
        key ^= own_key;
        occupied |= man_bit(man);
        pawn_key ^= type_of(man) == PAWN ? short_key : 0;
        piece_keys ^= type_of(man) == PAWN ? 0 : short_key << (my_slot(i) & 16);
    }
    Position* position = &board->position;
    // No two men share a square, so an exclusive or also unites their bits.
    uint all[] = {HALVES(key), HALVES(occupied), pawn_key, piece_keys};
    lanes_xor_each(board->lanes, all, 6);
    position->occupied = joined(all + 2);
    position->part_keys = all[4] | (ulong)all[5] << 16;
    if (position->en_passant != NO_SQUARE && !allows_en_passant(board))
        position->en_passant = NO_SQUARE;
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

// Completes the position after a change. The search does the two halves itself, with other work in between.
INLINE void survey(Board* board)
{
    survey_men(board);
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

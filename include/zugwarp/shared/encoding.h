// How men, moves, keys and scores are written as numbers.
#pragma once

#include "zugwarp/shared/language.h"

ZUGWARP_SHARED_BEGIN

enum { WHITE, BLACK };
enum { NO_TYPE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };

enum {
    NO_SQUARE = 64, // Squares run from 0 (a1) to 63 (h8).
    SLOTS = 32,     // White's men have slots 0 to 15 and Black's 16 to 31, each king first.
    MAN_CODES = 896,
    MAX_MOVES = 416, // Above what 16 men can have: 15 queens with 27 moves each, and a king with 10.
    MAX_PLY = 128,
    MAX_DEPTH = 120,
    MAX_LINES = 256, // Of one root.
};

enum {
    SCORE_MAX_EVAL = 20000,
    SCORE_TABLEBASE_WIN = 30000, // Less the plies to the position that is in the tables.
    SCORE_DECISIVE = SCORE_TABLEBASE_WIN - 1000,
    SCORE_MATE = 32000, // Mate in n plies is SCORE_MATE - n.
    SCORE_MATE_BOUND = SCORE_MATE - 1000,
    SCORE_INFINITE = 32001,
};

enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

// A man is a piece on a square. Codes rise with the piece's worth, and 0 is an empty slot.
ZUGWARP_FUNCTION uint make_man(uint type, uint colour, uint square)
{
    return type << 7 | colour << 6 | square;
}

ZUGWARP_FUNCTION uint type_of(uint man)
{
    return man >> 7;
}

ZUGWARP_FUNCTION uint colour_of(uint man)
{
    return man >> 6 & 1;
}

ZUGWARP_FUNCTION uint square_of(uint man)
{
    return man & 63;
}

// A move has 15 bits, and 0 is no move. Castling is the king taking its own rook, which also serves Chess960.
ZUGWARP_FUNCTION uint make_move(uint from, uint to, uint promotion)
{
    return from | to << 6 | promotion << 12;
}

ZUGWARP_FUNCTION uint move_from(uint move)
{
    return move & 63;
}

ZUGWARP_FUNCTION uint move_to(uint move)
{
    return move >> 6 & 63;
}

ZUGWARP_FUNCTION uint move_promotion(uint move)
{
    return move >> 12 & 7;
}

// Castling rights have a bit for each square of the two back ranks: White's in the low byte.
ZUGWARP_FUNCTION uint back_rank_bits(ulong squares)
{
    return (uint)(squares & 0xFF) | (uint)(squares >> 48 & 0xFF00);
}

// Spreads every bit of `x` over the whole result. The constants are the fractions of two irrational numbers.
ZUGWARP_FUNCTION ulong scramble(ulong x)
{
    x = (x + 1) * 0x9E3779B97F4A7C15UL;
    x = (x ^ x >> 32) * 0xBB67AE8584CAA73BUL;
    x = (x ^ x >> 29) * 0x9E3779B97F4A7C15UL;
    return x ^ x >> 32;
}

// A position's key is the exclusive or of its men's keys and its state's key.
ZUGWARP_FUNCTION ulong man_key(uint man)
{
    return man != 0 ? scramble(man) : 0;
}

// `en_passant` is NO_SQUARE unless the capture is legal.
ZUGWARP_FUNCTION ulong state_key(uint side, uint castling, uint en_passant)
{
    return (side | en_passant << 1 | castling << 8) * 0xBB67AE8584CAA73BUL;
}

ZUGWARP_SHARED_END

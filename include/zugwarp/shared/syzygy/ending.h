// A position of few men in a few registers, and its captures. A table's value holds only once those have been tried.
#pragma once

#include "zugwarp/shared/encoding.h"

ZUGWARP_SHARED_BEGIN

enum { MAX_ENDING_MEN = 7, BLACK_CODE = 8, NO_CAPTURE = 32 * MAX_ENDING_MEN };

// For the side to move. A cursed win or a blessed loss is a draw by the fifty-move rule.
enum { WDL_UNKNOWN = -3, WDL_LOSS, WDL_BLESSED_LOSS, WDL_DRAW, WDL_CURSED_WIN, WDL_WIN };

// The men are in any order. It has no castling rights, and no capture en passant.
typedef struct {
    ulong squares; // A byte each.
    uint codes;    // Four bits each: the type, plus BLACK_CODE for Black. 0 is no man.
    uint side;
} Ending;

#define FOR_EACH_MAN(i, ending) ROLLED_FOR (uint i = 0; (ending).codes >> 4 * i != 0; ++i)

ZUGWARP_FUNCTION uint code_at(Ending ending, uint i)
{
    return ending.codes >> 4 * i & 15;
}

ZUGWARP_FUNCTION uint square_at(Ending ending, uint i)
{
    return (uint)(ending.squares >> 8 * i) & 63;
}

ZUGWARP_FUNCTION bool belongs_to(uint code, uint colour)
{
    return code != 0 && code / BLACK_CODE == colour;
}

// Three bits count each type but the king: White's in the low half, and Black's in the high.
ZUGWARP_FUNCTION uint material_of(Ending ending)
{
    uint material = 0;
    FOR_EACH_MAN (i, ending) {
        const uint type = code_at(ending, i) % BLACK_CODE;
        material += type == NO_TYPE || type == KING ? 0 : 1U << (3 * (type - 1) + code_at(ending, i) / BLACK_CODE * 16);
    }
    return material;
}

ZUGWARP_FUNCTION uint colours_swapped(uint material)
{
    return material << 16 | material >> 16;
}

ZUGWARP_FUNCTION int sign_of(int value)
{
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

// Whether the man with this index attacks the square.
ZUGWARP_FUNCTION bool attacks_square(Ending ending, uint i, uint target)
{
    const uint type = code_at(ending, i) % BLACK_CODE;
    const int from = (int)square_at(ending, i);
    const int files = (int)target % 8 - from % 8;
    const int ranks = (int)target / 8 - from / 8;
    const int distance = files * files + ranks * ranks;
    if (type == PAWN)
        return distance == 2 && ranks == (belongs_to(code_at(ending, i), WHITE) ? 1 : -1);
    if (type == KNIGHT || type == KING)
        return type == KNIGHT ? distance == 5 : distance <= 2;
    if (!(type != BISHOP && files * ranks == 0) && !(type != ROOK && files * files == ranks * ranks))
        return false;

    ulong between = 0;
    const int step = sign_of(files) + 8 * sign_of(ranks);
    ROLLED_FOR (int square = from + step; square != (int)target; square += step)
        between |= (ulong)1 << square;
    FOR_EACH_MAN (j, ending)
        if (code_at(ending, j) != 0 && (between >> square_at(ending, j) & 1) != 0)
            return false;
    return true;
}

// Whether the side that has just moved has left its king in check.
ZUGWARP_FUNCTION bool may_take_king(Ending ending)
{
    uint king = 0;
    FOR_EACH_MAN (i, ending)
        king = code_at(ending, i) == KING + BLACK_CODE * (ending.side ^ 1) ? square_at(ending, i) : king;
    FOR_EACH_MAN (i, ending)
        if (belongs_to(code_at(ending, i), ending.side) && attacks_square(ending, i, king))
            return true;
    return false;
}

// A capture is a number: 32 times the index of the man who takes, 4 times the victim's, and a choice of promotion.
ZUGWARP_FUNCTION bool is_promoting(Ending ending, uint capture)
{
    const uint rank = square_at(ending, capture / 4 % 8) / 8;
    return code_at(ending, capture / 32) % BLACK_CODE == PAWN && (rank == 0 || rank == 7);
}

ZUGWARP_FUNCTION Ending after_capture(Ending ending, uint capture)
{
    const uint taker = capture / 32;
    const uint victim = capture / 4 % 8;
    const uint code = code_at(ending, taker) + (is_promoting(ending, capture) ? QUEEN - PAWN - capture % 4 : 0);
    ending.codes = (ending.codes & ~(15U << 4 * taker | 15U << 4 * victim)) | code << 4 * victim;
    ending.side ^= 1;
    return ending;
}

// The first legal capture from this number on, or NO_CAPTURE.
ZUGWARP_FUNCTION uint next_capture(Ending ending, uint capture)
{
    ROLLED_FOR (; capture < NO_CAPTURE; capture = (capture | 3) + 1) {
        if (!belongs_to(code_at(ending, capture / 32), ending.side)) {
            capture |= 31;
            continue;
        }
        const uint victim = capture / 4 % 8;
        if (belongs_to(code_at(ending, victim), ending.side ^ 1) &&
            (capture % 4 == 0 || is_promoting(ending, capture)) &&
            attacks_square(ending, capture / 32, square_at(ending, victim)) &&
            !may_take_king(after_capture(ending, capture)))
            return capture;
    }
    return NO_CAPTURE;
}

ZUGWARP_SHARED_END

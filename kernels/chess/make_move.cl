// Playing a move. Nothing is ever taken back: whoever needs the old position keeps a copy.
#pragma once

#include "chess/board.cl"

// What a move does to the men: `mover` becomes `moved`, and `victim` becomes `rook`. All zero is a pass.
typedef struct ALIGNED {
    uint mover;
    uint moved;
    uint victim; // The captured man, the castling rook, or 0.
    uint rook;   // The castling rook on its new square, or 0.
} Change;

INLINE Change no_change(void)
{
    const Change change = {0, 0, 0, 0};
    return change;
}

// `king` and `rook` are squares, or men, on one rank.
INLINE uint castled_king(uint king, uint rook)
{
    return (king & ~7U) | (rook % 8 > king % 8 ? 6 : 2);
}

INLINE uint castled_rook(uint king, uint rook)
{
    return (rook & ~7U) | (rook % 8 > king % 8 ? 5 : 3);
}

// `move` must be legal. Bits above its 15 are ignored.
INLINE Change describe_move(const Board* board, uint move)
{
    const uint to = move_to(move);
    uint found = 0;
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        found |= square_of(man) == move_from(move) ? man : square_of(man) == to ? man << 16 : 0;
    }
    found = lanes_or(board->lanes, found);

    Change change = {found & 0xFFFF, 0, found >> 16, 0};
    const uint own_square = make_man(0, board->position.side, to);
    change.moved = make_man(max(type_of(change.mover), move_promotion(move)), 0, own_square);
    if (change.victim == make_man(ROOK, 0, own_square)) {
        change.moved = castled_king(change.mover, change.victim);
        change.rook = castled_rook(change.mover, change.victim);
    }
    if (to == board->position.en_passant && type_of(change.mover) == PAWN)
        change.victim = change.moved ^ make_man(0, BLACK, 8);
    return change;
}

INLINE uint captured_type(Change change)
{
    return change.rook != 0 ? NO_TYPE : type_of(change.victim);
}

// The board then needs a `survey`.
INLINE void apply_change(Board* board, Change change)
{
    FOR_MY_SLOTS (i) {
        const uint man = board->men[i];
        board->men[i] = man == change.mover ? change.moved : man == change.victim ? change.rook : man;
    }
    Position* position = &board->position;
    const bool is_pawn = type_of(change.mover) == PAWN;
    position->en_passant = is_pawn && (change.mover ^ change.moved) == 16 ? square_of(change.moved) ^ 8 : NO_SQUARE;
    position->halfmoves = is_pawn || captured_type(change) != NO_TYPE ? 0 : position->halfmoves + 1;
    const bool is_king = type_of(change.moved) == KING;
    position->castling &= is_king ? ~(0xFF << 8 * position->side) : ~0U; // The survey sees to the rooks.
    position->kings = position->kings >> 6 | square_of(is_king ? change.moved : position->kings) << 6;
    position->side ^= 1;
}

// Draws by repetition, material and the fifty-move rule.
#pragma once

#include "chess/board.cl"

enum { FIFTY_MOVES = 100 };

// `keys[-n]` is the key of n plies ago, for n up to `reach`.
RARE uint my_repetitions(global const Key* keys, Key key, int reach, int searched)
{
    uint weight = 0;
    FOR_MY_ROUNDS (i, max(reach / 2 - 1, 0)) {
        const int distance = 4 + 2 * i;
        const bool repeats = (keys[-min(distance, reach)] == key) & (distance <= reach);
        weight += !repeats ? 0 : distance < searched ? 2 : 1;
    }
    return weight;
}

// `keys[-n]` is the key of n plies ago, for n up to `known`. A position that has occurred twice before is a draw, and
// so is one that occurred once within the last `searched` plies: whoever can repeat it once can repeat it again.
INLINE bool is_repetition(const Board* board, global const Key* keys, int known, int searched)
{
    const int reach = min(known, (int)board->position.halfmoves);
    return lanes_sum(board->lanes, my_repetitions(keys, board->position.key, reach, searched)) >= 2;
}

// This lane's half of a key that the position with that index could repeat, or 0, for `may_be_drawn`.
INLINE uint fetch_earlier_key(const Board* board, global const Key* keys, uint index, uint known)
{
    const uint distance = narrow(4 + 2 * lane_id());
    global const Key* earlier = keys + narrow(index - distance);
    KEEP_POINTER(earlier);
    return distance <= min(known, board->position.halfmoves) ? (uint)*earlier : 0;
}

// False only if there is no repetition, and the fifty moves are far.
INLINE bool may_be_drawn(const Board* board, uint earlier_key)
{
    const Position* position = &board->position;
    return lanes_any(board->lanes, (earlier_key == (uint)position->key) | (position->halfmoves >= 4 + 2 * LANES));
}

// Misses the one pawn structure in 65,536 whose key is that of none.
INLINE bool shows_pawns(const Board* board)
{
    return (board->parts & 0xFFFF) != 0;
}

// A lone minor piece, or bishops that all stand on one colour, can never mate.
INLINE bool is_dead_material(const Board* board)
{
    if (shows_pawns(board))
        return false;
    enum { LIGHT_BISHOP = 1, DARK_BISHOP = 2, ANY_KNIGHT = 4, MATING_MAN = 8 };
    enum {
        KINDS = MATING_MAN << 4 * PAWN | ANY_KNIGHT << 4 * KNIGHT | DARK_BISHOP << 4 * BISHOP | MATING_MAN << 4 * ROOK |
                MATING_MAN << 4 * QUEEN
    };
    uint present = 0;
    FOR_MY_SLOTS (i) {
        const uint type = type_of(board->men[i]);
        const bool is_light_bishop = (type == BISHOP) & contains(LIGHT_SQUARES, square_of(board->men[i]));
        present |= (KINDS >> 4 * type & 15) >> is_light_bishop;
    }
    present = lanes_or(board->lanes, present);
    return present <= DARK_BISHOP || (present == ANY_KNIGHT && size_of(board->position.occupied) == 3);
}

// Mate outranks this rule, so a side in check is drawn only if it has a move.
INLINE bool has_fifty_moves(const Position* position)
{
    return position->halfmoves >= FIFTY_MOVES;
}

// From here on, a score depends on the path by which its position was reached.
INLINE bool nears_fifty_moves(const Position* position)
{
    return position->halfmoves >= FIFTY_MOVES - 10;
}

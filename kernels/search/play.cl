// A move as the histories tell it from others.
#pragma once

#include "chess/board.cl"

// The low half is the move, and the high half its *cell*. From the bottom, that has the square that it goes to and the
// type of man that it places, which make its *placement*; three bits of detail; the side; and whether it is tactical.
// The detail is the type captured, or for a quiet move whether its two squares are attacked.
typedef uint Play;

enum { PLACEMENT_MASK = 511, TACTICAL_CELLS = 1 << 13, CELLS = 2 * TACTICAL_CELLS };

// What a move of the current position does.
typedef struct {
    uint move;
    uint placed;
    uint captured;
    bool is_tactical;
    uint leaves_danger;
    uint enters_danger;
} Action;

INLINE Action action_of(const Position* position, uint move, uint placed, uint captured)
{
    const Action action = {move,
                           placed,
                           captured,
                           (captured | move_promotion(move)) != 0,
                           bit_at(position->danger, move_from(move)),
                           bit_at(position->danger, move_to(move))};
    return action;
}

INLINE uint placement_of(Action action)
{
    return action.placed * 64 + move_to(action.move);
}

INLINE uint cell_of(const Position* position, Action action)
{
    const uint detail = action.is_tactical ? action.captured + 16 : 2 * action.leaves_danger + action.enters_danger;
    return (position->side * 8 + detail) * 512 + placement_of(action);
}

INLINE Play play_of(const Position* position, Action action)
{
    return action.move + (cell_of(position, action) << 16);
}

INLINE uint play_move(Play play)
{
    return play & 0xFFFF;
}

INLINE uint play_cell(Play play)
{
    return play >> 16;
}

INLINE bool is_tactical(Play play)
{
    return play >= TACTICAL_CELLS << 16;
}

INLINE bool is_capture(Play play)
{
    return is_tactical(play) & (play_cell(play) / 512 % 8 != NO_TYPE);
}

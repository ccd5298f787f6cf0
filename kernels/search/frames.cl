// Moving the current node to the stack and back. All lanes enter these.
#pragma once

#include "search/state.cl"

// The child starts without a line.
INLINE void save_frame(Search* search)
{
    global Frame* frame = frame_of(search);
    Share share;
    FOR_MY_SLOTS (i)
        share.men[i] = search->board.men[i];
    FOR_EACH_VALUE (i, MY_CORRECTIONS)
        share.corrections[i] = search->corrections[i];
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        share.held[i] = search->held[i];
    lanes_sync();
    frame->shares[narrow(lane_id())] = share;
    if (is_leader()) {
        frame->position = search->board.position;
        frame->node = search->node;
        frame[1].pv_length = 0;
    }
    lanes_rejoin();
}

INLINE void load_frame(Search* search)
{
    global const Frame* frame = frame_of(search);
    lanes_sync();
    search->node = frame->node;
    search->board.position = frame->position;
    const Share share = frame->shares[narrow(lane_id())];
    FOR_MY_SLOTS (i)
        search->board.men[i] = share.men[i];
    FOR_EACH_VALUE (i, MY_CORRECTIONS)
        search->corrections[i] = share.corrections[i];
    FOR_EACH_VALUE (i, HELD_ROUNDS)
        search->held[i] = share.held[i];
}

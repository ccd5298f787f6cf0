// The network's scores of many unrelated positions.
#include "nnue/network.cl"

WORKER_KERNEL void measure_accumulators(global uint* bytes)
{
    if (is_leader())
        *bytes = sizeof(Accumulators);
}

// A worker takes a run of `share` neighbours, which cost less if they come from one game.
WORKER_KERNEL void score_positions(global const Setup* setups, uint count, uint share,
                                   global Accumulators* accumulators, global const Geometry* restrict geometry,
                                   global const Network* restrict network, global int* scores)
{
    local Scratch scratch;
    START_LANES(lanes);
    Board board;
    init_board(&board, lanes, &scratch, geometry);
    const uint worker = (uint)get_group_id(0);
    const uint end = min(count, (worker + 1) * share);
    for (uint index = worker * share; index < end; ++index) {
        load_setup(&board, setups + index);
        survey(&board);
        const int score = evaluate_alone(&board, network, 1, accumulators + worker);
        if (is_leader())
            scores[index] = score;
        lanes_sync();
    }
}

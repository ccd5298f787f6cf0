// Shows the host what the device makes of the positions along a line of moves.
#pragma once

#include "chess/draws.cl"
#include "chess/move_generation.cl"
#include "endings/probe.cl"
#include "search/state.cl"

// Plays the root's `moves`, fewer than MAX_PLY, and describes the root and each position after it.
WORKER_KERNEL void inspect(global const Root* root, global Stack* stack, global const Geometry* restrict geometry,
                           global const Network* restrict network, global const Directory* restrict tablebases,
                           global PositionInfo* infos)
{
    local Scratch scratch;
    START_LANES(lanes);
    Board board;
    init_board(&board, lanes, &scratch, geometry);
    load_setup(&board, &root->setup);
    for (uint ply = 0;; ++ply) {
        survey(&board);
        PositionInfo info = {board.position.key, board.position.in_check};
        info.move_count = count_legal_moves(&board);
        info.eval = evaluate_alone(&board, network, 1, &stack->accumulators);
        info.wdl = probe_wdl(&board, tablebases, root->searchers.probing.men);
        info.is_draw = is_dead_material(&board) || is_repetition(&board, stack->keys + ply, ply, 0) ||
                       (has_fifty_moves(&board.position) && info.move_count != 0);
        if (is_leader()) {
            infos[ply] = info;
            stack->keys[ply] = info.key;
        }
        lanes_sync();
        if (ply == root->move_count)
            return;
        apply_change(&board, describe_move(&board, root->moves[ply]));
    }
}

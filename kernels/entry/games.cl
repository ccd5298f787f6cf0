// The program that plays whole games. The host alternates `search` with `referee`.
#include "entry/search.cl"
#include "entry/setup.cl"
#include "games/referee.cl"

// One work-group for each team.
WORKER_KERNEL void referee(global const Order* orders, global GameRecord* games, global Root* roots, uint team_size,
                           global const Worker* workers, global const Geometry* restrict geometry)
{
    local Scratch scratch;
    START_LANES(lanes);
    const uint team = (uint)get_group_id(0);
    Referee referee = {.order = orders + team, .game = games + team, .root = roots + team};
    init_board(&referee.board, lanes, &scratch, geometry);
    advance_game(&referee, workers + team * team_size);
}

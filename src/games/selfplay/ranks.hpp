// Self-play on several ranks. Rank 0 hands out the games' numbers, each once, and writes every game.
#pragma once

#include "cluster/ranks.hpp"
#include "games/selfplay/selfplay.hpp"

namespace zugwarp::games {

/// For rank 0's `run_selfplay`, whose file holds `earlier_games`: all the other ranks as one runner, for one run.
GameRunner other_ranks(cluster::Ranks& ranks, std::uint64_t earlier_games);

/// What they do meanwhile, with the same plan. May throw `cluster::Ended`.
void serve_selfplay(cluster::Ranks& ranks, const GameRunner& runner, const SelfplayPlan& plan);

} // namespace zugwarp::games

// An endless stream of the positions that searches evaluate, for a teacher to label.
#pragma once

#include "games/runner.hpp"

namespace zugwarp::games {

struct SamplingPlan {
    nnue::Network network;
    std::uint32_t nodes_per_move = 0;
    unsigned percentage = 0; ///< Of the most relevant positions, how many are drawn.
    std::uint64_t seed = 0;
    unsigned concurrency = 0;
    std::vector<chess::Position> book; ///< May be empty.
};

/// Plays games from all kinds of start, and gives `take` their searches' samples until it returns false.
void run_sampling(const GameRunner& runner, const SamplingPlan& plan,
                  const std::function<bool(std::span<const shared::Sample>)>& take);

} // namespace zugwarp::games

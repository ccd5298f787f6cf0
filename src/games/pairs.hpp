// Games in pairs: one opening, played with either side as White, so that its luck cancels.
#pragma once

#include "games/runner.hpp"

namespace zugwarp::games {

struct PlayedPair {
    device::GameOrder order;                 ///< As it was given, with the first side as White.
    std::array<device::PlayedGame, 2> games; ///< The first side is White, then Black.

    /// The first side's, from each game.
    [[nodiscard]] std::array<int, 2> half_points() const;
};

/// Plays each order from `next` as given and with the players exchanged. Their ids must differ and be below 2^63.
/// Pairs end in any order; `done` stops the play by returning false.
void play_pairs(const GameRunner& runner, const device::GamesSetup& setup, const NextGame& next,
                const std::function<bool(PlayedPair)>& done);

} // namespace zugwarp::games

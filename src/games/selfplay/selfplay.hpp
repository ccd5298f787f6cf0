// A network's games against itself, written to a file for the trainer.
#pragma once

#include "device/shard.hpp"
#include "games/games_file.hpp"
#include "games/openings.hpp"
#include "games/runner.hpp"

namespace zugwarp::games {

struct SelfplayPlan {
    nnue::Network network;
    std::uint32_t nodes_per_move = 0;
    std::optional<std::uint64_t> games;
    std::optional<Seconds> time; ///< Ends the run once it has a game; games in progress are dropped.
    std::uint64_t seed = 0;
    unsigned concurrency = 0;
    device::Shard shard; ///< Its part of the games is played.

    /// Each run that adds to a file finds more games in it than the last did, and so gets openings of its own.
    [[nodiscard]] std::uint64_t seed_after(std::uint64_t earlier_games) const
    {
        return derive_seed(seed, earlier_games);
    }

    [[nodiscard]] device::GamesSetup setup() const;
    [[nodiscard]] device::GameOrder order(const Openings& openings, std::uint64_t index) const;
};

struct SelfplayTotals {
    std::uint64_t games = 0;
    std::uint64_t positions = 0; ///< Searched, so without the random plies.
    std::uint64_t quiet_positions = 0;
    std::uint64_t nodes = 0;
    std::array<std::uint64_t, 3> results{}; ///< By `device::GameResult`.
    Seconds time{};                         ///< Since the device asked for its first game.
};

/// Calls `progress` after each game, and stops if it returns false. If the runner throws, the games that have ended are
/// written.
SelfplayTotals run_selfplay(const GameRunner& runner, const SelfplayPlan& plan, GamesWriter& writer,
                            const std::function<bool(const SelfplayTotals&)>& progress);

} // namespace zugwarp::games

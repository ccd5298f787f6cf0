// Matches of any number of challengers against one base, all on the device at once.
#pragma once

#include "games/matches/statistics.hpp"
#include "games/openings.hpp"
#include "games/pairs.hpp"

namespace zugwarp::games {

struct ArenaPlan {
    device::GamesSetup setup;
    std::vector<device::Player> challengers; ///< They all get the same openings.
    device::Player base;
    std::optional<std::uint64_t> pairs; ///< For each challenger.
    std::optional<Seconds> time;        ///< After it no pair starts, but those in progress are played out.
    std::optional<Sprt> sprt;           ///< Ends each match as soon as it is decided.
};

struct Standings {
    std::vector<Tally> tallies; ///< For each challenger.
    std::uint64_t games = 0;
    std::uint64_t nodes = 0;
    Seconds time{};
};

/// Sees each pair as it is counted, and stops the arena by returning false.
using PairCounted = std::function<bool(const Standings&, std::size_t challenger, const PlayedPair&)>;

/// Pairs count in the order in which they started. Short games end first, so counting them as they end would bias
/// any result that is read early.
Standings run_arena(const GameRunner& runner, const ArenaPlan& plan, const Openings& openings,
                    const PairCounted& counted);

} // namespace zugwarp::games

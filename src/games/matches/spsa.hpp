// Tuning by simultaneous perturbation: each pair of games is played between the current values nudged one random way
// and nudged the opposite way, and the values drift towards the winner. Since every value is nudged in every pair, one
// run also measures what each is worth. Switches are only measured.
#pragma once

#include "games/matches/side.hpp"
#include "games/matches/statistics.hpp"
#include "games/openings.hpp"
#include "games/runner.hpp"

namespace zugwarp::games {

struct Tuning {
    std::vector<double> values; ///< For each chosen tunable.
    std::vector<Tally> raised;  ///< Likewise: the results of whichever side had the higher value.
    std::uint64_t pairs = 0;
    std::uint64_t openings = 0; ///< Given out, to pairs that were dropped too.
    Seconds time{};
};

struct TuningPlan {
    device::GamesSetup setup;
    device::Player player; ///< Has the starting values.
    Tunables tunables;
    std::vector<std::size_t> chosen; ///< Indices in `tunables`.
    std::optional<std::uint64_t> pairs;
    std::optional<Seconds> time; ///< The schedule ends with this or `pairs`, whichever runs out first.
    double rate = 0.002;         ///< Steps that a value moves for each net win, at the end of the schedule.
    std::uint64_t seed = 0;
    std::optional<Tuning> earlier; ///< The part of the schedule that another run has played.
};

/// Calls `progress` after each pair, and stops if it returns false.
Tuning run_spsa(const GameRunner& runner, const TuningPlan& plan, const Openings& openings,
                const std::function<bool(const Tuning&)>& progress);

} // namespace zugwarp::games

// What a match's results say about strength. The unit is the pair, since two games from one opening are not
// independent.
#pragma once

#include <array>
#include <cstdint>

namespace zugwarp::games {

/// The results of the first side.
struct Tally {
    std::array<std::uint64_t, 3> games{};       ///< By half points: losses, draws, wins.
    std::array<std::uint64_t, 5> pentanomial{}; ///< Pairs, by half points.

    /// Takes the half points from each game of a pair.
    void add(std::array<int, 2> half_points);

    [[nodiscard]] std::uint64_t pairs() const;

    /// From 0 to 1; one half before any game.
    [[nodiscard]] double score() const;
};

/// A logistic Elo difference and its 95% interval. Always finite, even for a clean sweep.
struct Elo {
    double estimate = 0, low = 0, high = 0;
};

Elo estimate_elo(const Tally& tally);

enum class Verdict { undecided, h0, h1 };

/// The sequential probability ratio test of H0, a gain of `elo0`, against H1, a gain of `elo1`. Each error has 5%.
struct Sprt {
    double elo0 = 0, elo1 = 0;

    [[nodiscard]] double log_likelihood_ratio(const Tally& tally) const;
    [[nodiscard]] Verdict verdict(const Tally& tally) const;
};

} // namespace zugwarp::games

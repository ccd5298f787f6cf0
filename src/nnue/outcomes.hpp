// What a score says about the result, as fitted to self-play by `python3 src/trainer outcomes`.
#pragma once

#include "chess/position.hpp"
#include "zugwarp/report.hpp"

namespace zugwarp::nnue {

/// A win or a loss by the tablebases, so many plies away, as Stockfish shows it.
int tablebase_centipawns(bool is_win, int plies);
bool is_tablebase_score(int centipawns);

/// For one position, since the same lead wins more or less often with the material that is left.
class Outcomes {
public:
    explicit Outcomes(const chess::Position& position);

    /// A score or evaluation as users see it: a side that is 100 ahead wins half its games.
    [[nodiscard]] int to_centipawns(int score) const;
    [[nodiscard]] double units_per_centipawn() const { return even_chance_ / 100; }

    [[nodiscard]] Chances chances_of(const Score& score) const;

private:
    [[nodiscard]] unsigned wins_per_thousand(int centipawns) const;

    double even_chance_; ///< The lead, in the network's unit, at which half the games are won.
    double spread_;      ///< The lead by which the odds of a win grow e-fold.
    bool can_win_, can_lose_;
};

} // namespace zugwarp::nnue

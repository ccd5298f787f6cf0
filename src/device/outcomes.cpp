#include "device/outcomes.hpp"

#include <cmath>

namespace zugwarp::device {
namespace {

/// The lead at which half the games are won. `to_centipawns` is set to make it so.
constexpr double even_chance = 100;

/// The centipawns by which the odds of a win grow e-fold.
constexpr double spread = 50;

unsigned wins_per_thousand(int centipawns)
{
    return static_cast<unsigned>(std::lround(1000 / (1 + std::exp((even_chance - centipawns) / spread))));
}

} // namespace

Chances chances_of(const Score& score)
{
    if (score.mate)
        return *score.mate > 0 ? Chances{1000, 0, 0} : Chances{0, 0, 1000};
    const unsigned win = wins_per_thousand(score.centipawns);
    const unsigned loss = wins_per_thousand(-score.centipawns);
    return {win, 1000 - win - loss, loss};
}

} // namespace zugwarp::device

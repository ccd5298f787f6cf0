#include "device/outcomes.hpp"

#include <cmath>

namespace zugwarp::device {
namespace {

// In the network's unit. docs/training.md names the games.
constexpr int even_chance = 310; // The lead at which half the games are won.
constexpr double spread = 220;   // The lead by which the odds of a win grow e-fold.

unsigned wins_per_thousand(int centipawns)
{
    return static_cast<unsigned>(std::lround(1000 / (1 + std::exp((1 - centipawns / 100.0) * even_chance / spread))));
}

} // namespace

int to_centipawns(int score)
{
    return score * 100 / even_chance;
}

Chances chances_of(const Score& score)
{
    if (score.mate)
        return *score.mate > 0 ? Chances{1000, 0, 0} : Chances{0, 0, 1000};
    const unsigned win = wins_per_thousand(score.centipawns);
    const unsigned loss = wins_per_thousand(-score.centipawns);
    return {win, 1000 - win - loss, loss};
}

} // namespace zugwarp::device

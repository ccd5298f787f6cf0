// What a score says about the result, as fitted to self-play by `python3 src/trainer outcomes`.
#pragma once

#include "zugwarp/report.hpp"

namespace zugwarp::device {

/// A score or evaluation as users see it: a side that is 100 ahead wins half its games. The network's unit is smaller.
int to_centipawns(int score);

Chances chances_of(const Score& score);

} // namespace zugwarp::device

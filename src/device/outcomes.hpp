// What a score says about the result, as fitted to self-play by `python3 src/trainer outcomes`.
#pragma once

#include "zugwarp/report.hpp"

namespace zugwarp::device {

Chances chances_of(const Score& score);

} // namespace zugwarp::device

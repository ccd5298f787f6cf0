// How work is paced when many teams each do one search after another, and the host only visits between rounds.
#pragma once

#include "io/clock.hpp"

#include <algorithm>
#include <cmath>

namespace zugwarp::device {

/// How long the device works between two visits of the host.
constexpr Seconds round_time{0.02};

/// One worker's nodes a second, roughly, to size things by when a budget is in the other unit.
constexpr double nominal_speed = 250'000;

/// A team idles for half a slice after each search, and the device for some microseconds between slices.
/// Their sum is least when a slice grows with the root of a search's time.
inline Seconds slice_time(double worker_nodes)
{
    constexpr double gap = 100e-6;
    return Seconds(std::clamp(std::sqrt(2 * gap * worker_nodes / nominal_speed), 200e-6, 8e-3));
}

} // namespace zugwarp::device

// How much work a rank keeps in hand.
#pragma once

#include "io/clock.hpp"

#include <cmath>
#include <utility>

namespace zugwarp::cluster {

/// Between two looks for work or results. A device's round is several times as long.
constexpr std::chrono::milliseconds message_interval{4};

/// About as many items as the rank has finished in the last fifth of a second. So its device goes on while more come
/// over a slow link, and at the end it keeps little from the others.
class Reserve {
public:
    /// The items that have just been finished count only from the next call: one slow item tells of no haste.
    std::size_t after(std::size_t finished)
    {
        constexpr Seconds span{0.2};
        const double earlier = items_ * std::exp(-std::exchange(since_, {}).elapsed() / span);
        items_ = earlier + static_cast<double>(finished);
        return static_cast<std::size_t>(earlier);
    }

private:
    double items_ = 0;
    Stopwatch since_;
};

} // namespace zugwarp::cluster

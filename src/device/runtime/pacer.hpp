// Turns the time that a launch should take into an amount of work, for devices that cannot read a clock.
#pragma once

#include "io/clock.hpp"

#include <algorithm>

namespace zugwarp::device {

class Pacer {
public:
    [[nodiscard]] unsigned steps_for(Seconds time) const
    {
        return static_cast<unsigned>(std::clamp(rate_ * time.count(), 1.0, 1e8));
    }

    /// Believes a slow launch at once. A quick one may have ended early, so the rate at most doubles.
    void observe(unsigned steps, Seconds time)
    {
        rate_ = std::clamp(steps / std::max(time.count(), 1e-9), 1.0, 2 * std::max(rate_, 1e3));
    }

    /// For many teams, all of which may have idled for most of the launch.
    void observe_busy(unsigned steps, Seconds time) { observe(steps, std::max(time, Seconds(steps * quickest_step))); }

    /// For a new position, whose steps may be dearer than the last one's.
    void doubt() { rate_ = std::max(rate_ / 2, std::min(rate_, unknown_device_rate)); }

private:
    static constexpr double quickest_step = 500e-9;
    static constexpr double unknown_device_rate = 16'000;
    double rate_ = unknown_device_rate; ///< Steps a second.
};

} // namespace zugwarp::device

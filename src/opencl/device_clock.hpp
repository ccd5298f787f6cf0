// Turns a driver's times into the host's. Apple's run 42 times too slowly, and some drivers' stand still.
#pragma once

#include "io/clock.hpp"

#include <algorithm>
#include <optional>

namespace zugwarp::opencl {

class DeviceClock {
public:
    /// A command's life from being queued to its end, as the driver gives it and as the host saw it.
    void compare(Seconds by_driver, Seconds by_host)
    {
        // The host may look late but never early, so the least ratio is nearest the truth.
        if (by_driver.count() > 0)
            ratio_ = std::min(ratio_.value_or(by_host / by_driver), by_host / by_driver);
    }

    /// How long a complete command ran. If the driver's clock has never moved, all that is known is its whole life.
    [[nodiscard]] Seconds run_time(Seconds by_driver, Seconds since_queued) const
    {
        if (!ratio_)
            return since_queued;
        return *ratio_ < lateness_allowed ? by_driver : by_driver * *ratio_;
    }

private:
    static constexpr double lateness_allowed = 4;
    std::optional<double> ratio_;
};

} // namespace zugwarp::opencl

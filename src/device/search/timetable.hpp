// Decides how long each slice of a search lasts, so that the last one's report is in by the deadline.
#pragma once

#include "device/runtime/sharing.hpp"
#include "io/clock.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <optional>

namespace zugwarp::device {

class Timetable {
public:
    using Time = Clock::time_point;
    using Duration = Clock::duration;

    explicit Timetable(Time start, bool is_sharing = false)
        : slices_per_elapsed_(is_sharing ? sharing_slices : 8), start_(start), last_end_(start)
    {
    }

    /// The length of a slice that is now to be queued, if there is room for one.
    [[nodiscard]] std::optional<Duration> add(Time now, Time deadline)
    {
        if (queued_.empty())
            last_end_ = now;
        const Time begin = std::max(now, std::accumulate(queued_.begin(), queued_.end(), last_end_));
        if (deadline <= begin + report_delay + shortest_slice / 4)
            return std::nullopt;
        const Duration wanted = std::clamp((begin - start_) / slices_per_elapsed_, shortest_slice, longest_slice);
        return queued_.emplace_back(std::min(wanted, deadline - begin - report_delay));
    }

    /// The oldest slice is seen to have ended. Planning goes on from here, or every launch's overrun would add up.
    void end_oldest(Time now)
    {
        queued_.pop_front();
        last_end_ = now;
    }

    /// How long the host may sleep between looks at the oldest slice.
    [[nodiscard]] Duration look_interval() const { return queued_.front() / 3; }

    static constexpr Duration longest_slice = std::chrono::milliseconds(8);

private:
    /// From the end of a slice until the host has its report.
    static constexpr Duration report_delay = std::chrono::microseconds(200);

    /// A slice takes a fixed share of the time spent so far, so that reports are fresh and launches still cost little.
    int slices_per_elapsed_;
    Time start_;
    Time last_end_;
    std::deque<Duration> queued_;
};

} // namespace zugwarp::device

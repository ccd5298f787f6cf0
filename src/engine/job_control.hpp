// How the engine's caller steers a search or a perft that the search thread has, or will soon have, in hand.
#pragma once

#include "device/search/types.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>

namespace zugwarp::engine {

/// Safe to use from any thread.
class JobControl {
public:
    /// `is_endless`: the job has no limit, so it may never end unless it is stopped.
    JobControl(bool is_endless, bool is_pondering) : is_endless_(is_endless)
    {
        if (!is_pondering)
            clock_start_ = Clock::now();
    }

    /// A job also stops itself, just before its last report: whoever answers that report must find it over.
    void stop() { stop_.request_stop(); }

    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }
    [[nodiscard]] std::stop_token stop_token() const { return stop_.get_token(); }

    void ponder_hit()
    {
        const std::scoped_lock lock(mutex_);
        if (!clock_start_)
            clock_start_ = Clock::now();
        changed_.notify_all();
    }

    /// When the job was ordered, or when pondering ended. Nothing while it goes on.
    [[nodiscard]] std::optional<Clock::time_point> clock_start() const
    {
        const std::scoped_lock lock(mutex_);
        return clock_start_;
    }

    [[nodiscard]] bool needs_stop() const { return is_endless_ || !clock_start(); }

    /// Sleeps until the protocol allows a best move.
    void wait_for_release(bool is_infinite)
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop_token(), [&] { return clock_start_ && !is_infinite; });
    }

private:
    bool is_endless_;
    std::stop_source stop_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Clock::time_point> clock_start_;
};

} // namespace zugwarp::engine

// Brings an engine's reports to the thread that prints them, which, unlike a listener, may throw.
#pragma once

#include "zugwarp/report.hpp"

#include <condition_variable>
#include <mutex>
#include <utility>
#include <variant>

namespace zugwarp::cli {

class Inbox {
public:
    using Report = std::variant<Progress, BestMove, DeviceReport, Message, std::vector<DeviceShare>>;

    /// The inbox must outlive the engine that is given this.
    Listener listener()
    {
        const auto post = [this](const auto& report) {
            const std::scoped_lock lock(mutex_);
            reports_.emplace_back(report);
            posted_.notify_one();
        };
        Listener listener;
        listener.on_progress = post;
        listener.on_best_move = post;
        listener.on_device = post;
        listener.on_message = post;
        listener.on_shares = post;
        return listener;
    }

    /// The reports since the last call, oldest first; none if none comes within `patience`.
    std::vector<Report> take(std::chrono::milliseconds patience)
    {
        std::unique_lock lock(mutex_);
        posted_.wait_for(lock, patience, [this] { return !reports_.empty(); });
        return std::exchange(reports_, {});
    }

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::vector<Report> reports_;
};

} // namespace zugwarp::cli

// Calls a listener for the engine's threads, one at a time.
#pragma once

#include "syzygy/tablebases.hpp"
#include "zugwarp/report.hpp"

#include <mutex>
#include <utility>

namespace zugwarp::engine {

class Notifier {
public:
    explicit Notifier(Listener listener) : listener_(std::move(listener)) {}

    void send(const Progress& progress) { call(listener_.on_progress, progress); }
    void send(const BestMove& best) { call(listener_.on_best_move, best); }
    void send(const PerftResult& result) { call(listener_.on_perft, result); }
    void send(const Evaluation& evaluation) { call(listener_.on_evaluation, evaluation); }
    void send(const DeviceReport& device) { call(listener_.on_device, device); }
    void send(const std::vector<DeviceShare>& shares) { call(listener_.on_shares, shares); }
    void hand_over(const std::shared_ptr<std::ostream>& log) { call(listener_.on_log, log); }
    void remark(std::string text) { call(listener_.on_message, {Message::Severity::remark, std::move(text)}); }
    void error(std::string text) { call(listener_.on_message, {Message::Severity::error, std::move(text)}); }

    /// Names the files that have been left out since the last time.
    void remark_on(const syzygy::Tablebases& tablebases)
    {
        for (std::string& complaint : tablebases.take_complaints())
            remark(std::move(complaint));
    }

private:
    template <typename Report>
    void call(const std::function<void(const Report&)>& callback, const Report& report)
    {
        const std::scoped_lock lock(mutex_);
        if (callback)
            callback(report);
    }

    Listener listener_;
    std::mutex mutex_;
};

} // namespace zugwarp::engine

// A thread for calls into a driver, which its owner can leave behind if one of them never returns.
#pragma once

#include "engine/task_queue.hpp"

#include <atomic>
#include <future>
#include <memory>
#include <stdexcept>

namespace zugwarp::engine {

class Hang : public std::runtime_error {
public:
    explicit Hang(std::chrono::seconds patience);
};

/// Work may outlast the object, so it must own what it uses.
class WatchedThread {
public:
    WatchedThread() = default;
    WatchedThread(const WatchedThread&) = delete;
    WatchedThread& operator=(const WatchedThread&) = delete;
    ~WatchedThread();

    template <typename Work>
    auto post(Work work)
    {
        auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        auto result = task->get_future();
        thread_->post([task] { (*task)(); });
        return result;
    }

    /// Returns false if the wait is called off, or if `patience` passes without a sign of life, which is a hang.
    template <typename Result>
    bool wait(const std::future<Result>& result, std::chrono::seconds patience,
              const std::function<bool()>& is_called_off = {})
    {
        note_sign_of_life();
        while (result.wait_for(look_interval) != std::future_status::ready) {
            has_hung_ = ++silent_looks_ > patience / look_interval;
            if (has_hung_ || (is_called_off && is_called_off()))
                return false;
        }
        return true;
    }

    /// Returns what the work returns, and throws what it throws, or `Hang`.
    template <typename Work>
    auto run(std::chrono::seconds patience, Work work)
    {
        auto result = post(std::move(work));
        wait(result, patience);
        throw_if_hung(patience);
        return result.get();
    }

    /// From any thread.
    void note_sign_of_life() { silent_looks_ = 0; }

    [[nodiscard]] bool has_hung() const { return has_hung_; }
    void throw_if_hung(std::chrono::seconds patience) const;

private:
    static constexpr std::chrono::milliseconds look_interval{4};

    std::atomic<std::int64_t> silent_looks_ = 0; ///< Not a time, or a computer that wakes from sleep would see a hang.
    bool has_hung_ = false;
    std::unique_ptr<TaskQueue> thread_ = std::make_unique<TaskQueue>();
};

} // namespace zugwarp::engine

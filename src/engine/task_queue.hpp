// A thread that runs tasks in the order they were posted.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace zugwarp::engine {

/// Destruction waits for the running task and drops the rest.
class TaskQueue {
public:
    TaskQueue();

    /// The task must not throw.
    void post(std::function<void()> task);

    [[nodiscard]] bool is_idle() const;
    void wait_until_idle() const;

    /// Returns whether the queue fell idle in time.
    bool wait_until_idle(std::chrono::milliseconds timeout) const;

private:
    void run(const std::stop_token& closing);

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    std::deque<std::function<void()>> tasks_; ///< The running task keeps its place at the front.
    std::jthread thread_;                     ///< Last, so that it starts after the rest and ends before them.
};

} // namespace zugwarp::engine

#include "engine/task_queue.hpp"

namespace zugwarp::engine {

TaskQueue::TaskQueue() : thread_([this](const std::stop_token& closing) { run(closing); }) {}

void TaskQueue::post(std::function<void()> task)
{
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_all();
}

bool TaskQueue::is_idle() const
{
    const std::scoped_lock lock(mutex_);
    return tasks_.empty();
}

void TaskQueue::wait_until_idle() const
{
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return tasks_.empty(); });
}

bool TaskQueue::wait_until_idle(std::chrono::milliseconds timeout) const
{
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, timeout, [this] { return tasks_.empty(); });
}

void TaskQueue::run(const std::stop_token& closing)
{
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, closing, [this] { return !tasks_.empty(); }) && !closing.stop_requested()) {
        const std::function<void()> task = std::move(tasks_.front());
        lock.unlock();
        task();
        lock.lock();
        tasks_.pop_front();
        changed_.notify_all();
    }
}

} // namespace zugwarp::engine

#include "engine/device_thread.hpp"

#include "device/inspect.hpp"
#include "device/outcomes.hpp"
#include "engine/task_queue.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;

constexpr auto look_interval = 4ms;

/// A launch takes milliseconds, and a desktop's own watchdog allows it two seconds.
constexpr auto launch_patience = 3s;
constexpr auto setup_patience = 180s;

/// Passes snapshots from the device's thread to a monitor, until the monitor's owner moves on.
class Relay {
public:
    explicit Relay(device::Monitor monitor) : monitor_(std::move(monitor)) {}

    device::Clock::time_point pass(const device::Snapshot& snapshot)
    {
        const std::scoped_lock lock(mutex_);
        return monitor_ ? monitor_(snapshot) : device::Clock::now();
    }

    /// For a question about what the monitor changes.
    bool ask(const std::function<bool()>& question)
    {
        const std::scoped_lock lock(mutex_);
        return question();
    }

    void cut()
    {
        const std::scoped_lock lock(mutex_);
        monitor_ = nullptr;
    }

private:
    std::mutex mutex_;
    device::Monitor monitor_;
};

} // namespace

struct DeviceThread::State {
    /// The work may outlast its caller, so it must own what it uses.
    template <typename Work>
    auto post(Work work)
    {
        auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        auto result = task->get_future();
        thread.post([task] { (*task)(); });
        return result;
    }

    /// Returns false if the wait is called off, or if patience runs out, which sets `has_hung`.
    template <typename Result>
    bool wait(const std::future<Result>& result, std::chrono::seconds patience,
              const std::function<bool()>& is_called_off = {})
    {
        silent_looks = 0;
        while (result.wait_for(look_interval) != std::future_status::ready) {
            has_hung = ++silent_looks > patience / look_interval;
            if (has_hung || (is_called_off && is_called_off()))
                return false;
        }
        return true;
    }

    void throw_if_hung(std::chrono::seconds patience) const
    {
        if (has_hung)
            throw opencl::Error(fmt::format("it has not answered for {} seconds", patience.count()));
    }

    template <typename Work>
    auto run(std::chrono::seconds patience, Work work)
    {
        auto result = post(std::move(work));
        wait(result, patience);
        throw_if_hung(patience);
        return result.get();
    }

    std::unique_ptr<device::Searcher> searcher;
    std::atomic<std::int64_t> silent_looks = 0; ///< Not a time, or a computer that wakes from sleep would see a hang.
    bool has_hung = false;
    TaskQueue thread;
};

DeviceThread::DeviceThread(std::unique_ptr<device::Searcher> searcher) : state_(std::make_unique<State>())
{
    state_->searcher = std::move(searcher);
}

DeviceThread::~DeviceThread()
{
    // Should an abandoned device ever wake, this still gives its memory back.
    const auto freed = state_->post([&state = *state_] { state.searcher.reset(); });
    if (state_->has_hung || !state_->wait(freed, launch_patience))
        std::ignore = state_.release();
}

const device::Searcher& DeviceThread::searcher() const
{
    return *state_->searcher;
}

void DeviceThread::adjust(std::function<void(device::Searcher&)> change)
{
    state_->run(setup_patience, [&state = *state_, change = std::move(change)] { change(*state.searcher); });
}

void DeviceThread::search(const chess::Game& game, const device::SearchLimits& limits, const std::stop_token& stop,
                          const device::Monitor& monitor, const std::function<bool()>& is_due)
{
    const auto relay = std::make_shared<Relay>(monitor);
    auto end = state_->post([&state = *state_, game, limits, stop, relay] {
        state.searcher->search(game, limits, stop, [&](const device::Snapshot& snapshot) {
            state.silent_looks = 0;
            return relay->pass(snapshot);
        });
    });
    const bool has_ended =
        state_->wait(end, launch_patience, [&] { return stop.stop_requested() || relay->ask(is_due); });
    relay->cut();
    state_->throw_if_hung(launch_patience);
    if (has_ended)
        end.get();
}

std::optional<std::vector<device::MoveCount>> DeviceThread::perft(const chess::Position& position, unsigned depth,
                                                                  const std::stop_token& stop)
{
    // A count says nothing until it is done, so only `stop` ends the wait.
    auto counts = state_->post(
        [&state = *state_, position, depth, stop] { return state.searcher->perft(position, depth, stop); });
    const bool has_ended = state_->wait(counts, std::chrono::years(1), [&] { return stop.stop_requested(); });
    return has_ended ? counts.get() : std::nullopt;
}

int DeviceThread::evaluate(const chess::Position& position)
{
    return state_->run(launch_patience, [&state = *state_, position] {
        return device::to_centipawns(device::inspect(state.searcher->kernels(), position, {}).front().eval);
    });
}

std::vector<shared::Fact> DeviceThread::export_facts(std::size_t part)
{
    return state_->run(setup_patience, [&state = *state_, part] { return state.searcher->export_facts(part); });
}

void DeviceThread::settle()
{
    state_->run(launch_patience, [&state = *state_] { state.searcher->kernels().queue().finish(); });
}

} // namespace zugwarp::engine

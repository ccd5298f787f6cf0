#include "engine/devices/device_thread.hpp"

#include "device/checks/bench.hpp"
#include "device/checks/inspect.hpp"
#include "device/preflight/preflight.hpp"
#include "engine/devices/watched_thread.hpp"
#include "nnue/outcomes.hpp"

namespace zugwarp::engine {
namespace {

using namespace std::chrono_literals;
using device::setup_patience;

/// A launch takes milliseconds, and a desktop's own watchdog allows it two seconds.
constexpr auto launch_patience = 3s;

/// Passes snapshots from the device's thread to a monitor, until the monitor's owner moves on.
class Relay {
public:
    explicit Relay(device::Monitor monitor) : monitor_(std::move(monitor)) {}

    Clock::time_point pass(const device::Snapshot& snapshot)
    {
        const std::scoped_lock lock(mutex_);
        return monitor_ ? monitor_(snapshot) : Clock::now();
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
    std::unique_ptr<device::Searcher> searcher;
    WatchedThread thread;
};

DeviceThread::DeviceThread(std::unique_ptr<device::Searcher> searcher) : state_(std::make_unique<State>())
{
    state_->searcher = std::move(searcher);
}

DeviceThread::~DeviceThread()
{
    // Should an abandoned device ever wake, this still gives its memory back.
    const auto freed = state_->thread.post([&state = *state_] { state.searcher.reset(); });
    if (state_->thread.has_hung() || !state_->thread.wait(freed, launch_patience))
        std::ignore = state_.release();
}

const device::Searcher& DeviceThread::searcher() const
{
    return *state_->searcher;
}

void DeviceThread::adjust(std::function<void(device::Searcher&)> change)
{
    state_->thread.run(setup_patience, [&state = *state_, change = std::move(change)] { change(*state.searcher); });
}

void DeviceThread::search(const chess::Game& game, const device::SearchLimits& limits, const std::stop_token& stop,
                          const device::Monitor& monitor, const std::function<bool()>& is_due)
{
    const auto relay = std::make_shared<Relay>(monitor);
    auto end = state_->thread.post([&state = *state_, game, limits, stop, relay] {
        state.searcher->search(game, limits, stop, [&](const device::Snapshot& snapshot) {
            state.thread.note_sign_of_life();
            return relay->pass(snapshot);
        });
    });
    const bool has_ended =
        state_->thread.wait(end, launch_patience, [&] { return stop.stop_requested() || relay->ask(is_due); });
    relay->cut();
    state_->thread.throw_if_hung(launch_patience);
    if (has_ended)
        end.get();
}

std::optional<std::vector<device::MoveCount>> DeviceThread::perft(const chess::Position& position, unsigned depth,
                                                                  const std::stop_token& stop)
{
    // A count says nothing until it is done, so only `stop` ends the wait.
    auto counts = state_->thread.post(
        [&state = *state_, position, depth, stop] { return state.searcher->perft(position, depth, stop); });
    const bool has_ended = state_->thread.wait(counts, std::chrono::years(1), [&] { return stop.stop_requested(); });
    return has_ended ? counts.get() : std::nullopt;
}

double DeviceThread::measure_speed()
{
    return state_->thread.run(setup_patience, [&state = *state_] { return device::rough_speed(*state.searcher); });
}

int DeviceThread::evaluate(const chess::Position& position)
{
    return state_->thread.run(launch_patience, [&state = *state_, position] {
        return nnue::Outcomes(position).to_centipawns(
            device::inspect(state.searcher->kernels(), position, {}).front().eval);
    });
}

std::vector<shared::TableEntry> DeviceThread::export_entries(std::size_t part)
{
    return state_->thread.run(setup_patience,
                              [&state = *state_, part] { return state.searcher->export_entries(part); });
}

void DeviceThread::settle()
{
    state_->thread.run(launch_patience, [&state = *state_] { state.searcher->kernels().queue().finish(); });
}

} // namespace zugwarp::engine

// Works a searcher from a thread of its own, which can be left behind if the device or its driver hangs.
#pragma once

#include "device/search/searcher.hpp"

namespace zugwarp::engine {

/// Each call sleeps until its work is done or called off. It throws what the searcher throws, or `Hang` if
/// the device stays silent for too long; after either, all that is left to do is to destroy the object.
class DeviceThread {
public:
    explicit DeviceThread(std::unique_ptr<device::Searcher> searcher);
    DeviceThread(const DeviceThread&) = delete;
    DeviceThread& operator=(const DeviceThread&) = delete;

    /// Destroying a searcher waits for its queue, so one that has hung is abandoned instead, with the thread.
    ~DeviceThread();

    /// For its description.
    [[nodiscard]] const device::Searcher& searcher() const;

    /// For work that may be silent for long, such as filling a big table or a first launch, which may compile.
    void adjust(std::function<void(device::Searcher&)> change);

    /// Returns after `stop`, or once `is_due`, whatever the driver does. The two functions are called one at a time,
    /// and not after the return.
    void search(const chess::Game& game, const device::SearchLimits& limits, const std::stop_token& stop,
                const device::Monitor& monitor, const std::function<bool()>& is_due);

    /// Nothing if stopped.
    std::optional<std::vector<device::MoveCount>> perft(const chess::Position& position, unsigned depth,
                                                        const std::stop_token& stop);

    /// As `device::rough_speed`.
    double measure_speed();

    /// Centipawns for the side to move.
    int evaluate(const chess::Position& position);

    std::vector<shared::TableEntry> export_entries(std::size_t part);

    /// Waits for the launches that a search or a perft left in flight. It must follow each of them.
    void settle();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace zugwarp::engine

// One search on any number of devices. The host carries their entries and reports, and judges no position.
#pragma once

#include "device/search/types.hpp"

#include <stop_token>

namespace zugwarp::engine {

class DeviceThread;

/// As `DeviceThread::search`.
using SearchFunction = std::function<void(const chess::Game&, const device::SearchLimits&, const std::stop_token&,
                                          const device::Monitor&, const std::function<bool()>& is_due)>;

/// A device that can take part, on this machine or another.
struct Member {
    DeviceShare share; ///< Its `nodes` are those of the last search.
    double speed = 0;  ///< Nodes a second.
    SearchFunction search;
    const DeviceThread* device = nullptr; ///< If it is this rank's.
    std::optional<std::string> failure{}; ///< What the last search threw.
    bool took_part = false;
};

double best_speed(std::span<const Member> members);

/// Why the member is no help beside one of the `best` speed; or nothing if it is.
std::optional<std::string> too_slow(const Member& member, double best);

/// Searches as one device would, and shows `monitor` the best of the members' lines with the sum of their nodes. The
/// first member leads; a small or a plain search is its alone. One that fails leaves the rest to go on.
/// Returns the member that had the last line.
std::size_t search_together(std::span<Member> members, const chess::Game& game, const device::SearchLimits& limits,
                            const std::stop_token& stop, const device::Monitor& monitor,
                            const std::function<bool()>& is_due);

} // namespace zugwarp::engine

// How teams with a table each share their entries: the same on several devices, and in the arena that imitates them.
#pragma once

#include "io/clock.hpp"
#include "zugwarp/shared/records.h"

#include <array>
#include <functional>
#include <vector>

namespace zugwarp::device {

constexpr unsigned usual_outbox = 4096;

/// The most entries that a device takes before one slice, from all others together.
constexpr std::size_t most_arrivals = std::size_t{4} * usual_outbox;

/// The kernels offer no shallower entry.
constexpr unsigned least_shared_depth = 4;

/// Entries travel only between slices, so a slice takes just one in so many parts of the time spent.
constexpr int sharing_slices = 32;

constexpr Clock::duration shortest_slice = std::chrono::microseconds(500);

/// As a table holds it. It means the same to every device that has the same network.
struct SharedEntry {
    std::array<std::uint32_t, 4> words{};

    [[nodiscard]] unsigned depth() const { return words.back() & shared::DEPTH_MASK; }
};

/// A search's link to the other teams. It calls both once for each slice.
struct Courier {
    std::function<void(const std::vector<SharedEntry>&)> send;
    std::function<std::vector<SharedEntry>()> receive;
};

} // namespace zugwarp::device

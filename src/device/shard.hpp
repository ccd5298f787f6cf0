// One machine's part of a job that several share.
#pragma once

#include <cstdint>

namespace zugwarp::device {

/// The items are dealt out like cards, so that the parts are even without anyone counting the whole.
struct Shard {
    std::uint64_t index = 0; ///< Below `count`.
    std::uint64_t count = 1;

    /// Both count items from 0.
    [[nodiscard]] bool owns(std::uint64_t item) const { return item % count == index; }
    [[nodiscard]] std::uint64_t item(std::uint64_t nth_owned) const { return nth_owned * count + index; }
};

} // namespace zugwarp::device

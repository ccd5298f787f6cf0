// Spreads a loop over the cores.
#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace zugwarp::python {

/// Calls `visit(index)` for each index below `count`, with a thread for each `least_share` of them. If several calls
/// throw, the error is that of the lowest index.
void in_parallel(std::size_t count, std::size_t least_share, const auto& visit)
{
    const std::size_t worthwhile = count / least_share;
    const std::size_t threads =
        worthwhile < 2 ? 1 : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, worthwhile);
    std::vector<std::future<void>> shares;
    for (std::size_t share = 0; share < threads; ++share)
        shares.push_back(std::async(share == 0 ? std::launch::deferred : std::launch::async, [&, share] {
            for (std::size_t index = count * share / threads; index < count * (share + 1) / threads; ++index)
                visit(index);
        }));
    for (std::future<void>& share : shares)
        share.get();
}

} // namespace zugwarp::python

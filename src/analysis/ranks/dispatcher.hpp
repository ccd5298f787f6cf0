// Rank 0's side of a file that ranks share: it hands positions to the others' devices as they have room.
#pragma once

#include "analysis/pipeline.hpp"
#include "analysis/ranks/messages.hpp"
#include "cluster/ranks.hpp"

namespace zugwarp::analysis {

struct RemoteDevice : Offer {
    int rank = 0;
    std::size_t place = 0;       ///< Among its rank's.
    unsigned teams = 0;          ///< 0 if it is left out.
    std::uint64_t positions = 0; ///< That it has answered.
    ByBatch<std::uint64_t> quota{};
    ByBatch<std::uint64_t> dealt{};
};

/// The other ranks are in `serve` meanwhile. Members throw `cluster::Error` if one fails.
class Dispatcher {
public:
    explicit Dispatcher(cluster::Ranks& ranks);

    [[nodiscard]] std::span<const RemoteDevice> devices() const { return devices_; }
    [[nodiscard]] std::size_t workers() const;

    /// The others set up their devices for teams of the plan's size, while rank 0 does the same.
    void announce(const SearchPlan& plan);

    /// Waits until they have. The dispatcher must outlive the result.
    Helpers start();

private:
    void run(Window& window);
    void top_up(RemoteDevice& device, Window& window);

    cluster::Ranks& ranks_;
    std::vector<RemoteDevice> devices_;
    std::vector<std::size_t> first_devices_; ///< By rank.
};

} // namespace zugwarp::analysis

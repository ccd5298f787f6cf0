// Runs a file through the devices: one thread reads, one feeds each device, and the caller's writes.
#pragma once

#include "analysis/resume/result_file.hpp"
#include "analysis/window.hpp"

namespace zugwarp::analysis {

/// A device at work.
struct DeviceBatch {
    std::size_t device = 0; ///< Its place among those that `prepare` was given.
    std::unique_ptr<device::Batch> batch;
    std::uint64_t positions = 0; ///< That it has answered.

    /// A batch has one limit, so the deeper searches need a second. It is made when the first is due; without this
    /// there are none.
    std::function<std::unique_ptr<device::Batch>()> make_deeper{};
    std::unique_ptr<device::Batch> deeper{};
};

constexpr unsigned default_recheck = 8;

struct SearchPlan {
    device::BatchSetup setup; ///< A `team_size` of 0 shares out the workers among the positions.
    unsigned workers = 0;     ///< The most for one device; 0 is all that it has.
    nnue::Network network;
    unsigned recheck = default_recheck; ///< The factor of the limit with which doubtful moves are searched again, or 0.
};

using LaneChooser = std::function<device::LaneBuild(const opencl::DeviceInfo&)>;

/// A batch for each device that there is work for. Reads ahead if the size of the teams depends on the input. The plan
/// must outlive the batches.
std::vector<DeviceBatch> prepare(std::span<const opencl::DeviceInfo> devices, SearchPlan& plan, Input& input,
                                 const LaneChooser& choose_lanes);

struct Observer {
    NoteTaker take_note;
    std::function<bool(const Flow&)> goes_on; ///< Asked many times a second.
};

/// Writes the input's records in their order, and adds them to `totals`. Sinks and observer are called on this thread
/// only. Returns whether the input's end was reached. The input is shared because a read may outlast an early return.
bool analyse(const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches, std::span<Sink> sinks,
             const Observer& observer, Totals& totals);

/// The same without a search: a game's review is read back from its annotations, and a position is a bad record.
bool retell(Input& input, std::span<Sink> sinks, const Observer& observer, Totals& totals);

} // namespace zugwarp::analysis

// Runs a file through the devices: one thread reads, one feeds each device, and the caller's writes.
#pragma once

#include "analysis/resume/result_file.hpp"
#include "analysis/window.hpp"

namespace zugwarp::analysis {

enum class Purpose : std::uint8_t { first_search, recheck, deeper_recheck };

inline Purpose purpose_of(const Recheck& recheck)
{
    return recheck.is_deeper() ? Purpose::deeper_recheck : Purpose::recheck;
}

/// A device at work.
struct DeviceBatch {
    std::size_t device = 0; ///< Its place among those that `prepare` was given.
    std::unique_ptr<device::Batch> batch;
    std::uint64_t positions = 0; ///< That it has answered.

    /// The deeper searches need larger tables, so a second batch is made when the first is due; without this there are
    /// none. It takes all the rechecks: the batches take turns, so a few short searches would hold up many long ones.
    std::function<std::unique_ptr<device::Batch>()> make_deeper{};
    std::unique_ptr<device::Batch> deeper{};

    [[nodiscard]] std::size_t pending() const { return batch->pending() + (deeper ? deeper->pending() : 0); }

    /// Adds the position to its batch; or, if it has no legal move, its answer to `answers`.
    void ask(Purpose purpose, std::uint64_t id, const chess::Game& game, std::vector<device::Answer>& answers) const;

    /// A round of one of the two batches.
    [[nodiscard]] std::vector<device::Answer> collect() const;
};

constexpr unsigned default_recheck = 8;

struct SearchPlan {
    device::BatchSetup setup; ///< A `team_size` of 0 shares out the workers among the positions.
    unsigned workers = 0;     ///< The most for one device; 0 is all that it has.
    nnue::Network network;
    unsigned recheck = default_recheck; ///< The factor of the limit with which doubtful moves are searched again, or 0.
    unsigned least_workers = 0;         ///< A device with fewer is left out.

    [[nodiscard]] unsigned workers_of(const opencl::DeviceInfo& device) const;
};

using LaneChooser = std::function<device::LaneBuild(const opencl::DeviceInfo&)>;

/// Settles the plan's `team_size` and `least_workers`, for these devices and other ranks' workers. The input must have
/// a position; this reads ahead if the size depends on how many.
void size_teams(SearchPlan& plan, std::span<const opencl::DeviceInfo> devices, std::size_t other_workers, Input& input);

/// A batch for each device that is not left out. The plan must outlive them.
std::vector<DeviceBatch> prepare(std::span<const opencl::DeviceInfo> devices, const SearchPlan& plan,
                                 const LaneChooser& choose_lanes);

/// The devices of other ranks.
struct Helpers {
    std::size_t teams = 0;
    std::function<void(Window&)> feed; ///< Gets a thread, until the window is closed.
};

struct Observer {
    NoteTaker take_note;
    std::function<bool(const Flow&)> goes_on; ///< Asked many times a second.
};

/// Writes the input's records in their order, and adds them to `totals`. Sinks and observer are called on this thread
/// only. Returns whether the input's end was reached. The input is shared because a read may outlast an early return.
bool analyse(const std::shared_ptr<Input>& input, std::span<DeviceBatch> batches, const Helpers& helpers,
             std::span<Sink> sinks, const Observer& observer, Totals& totals);

/// The same without a search: a game's review is read back from its annotations, and a position is a bad record.
bool retell(Input& input, std::span<Sink> sinks, const Observer& observer, Totals& totals);

} // namespace zugwarp::analysis

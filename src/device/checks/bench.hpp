// The fixed searches that identify the search and measure its speed. All clear the searcher, and
// `bench_one_worker` and `bench_team` resize it.
#pragma once

#include "device/search/searcher.hpp"

#include <map>

namespace zugwarp::device {

/// For each size of team, the program that an engine would build. The device and the network must outlive it.
class SearchersBySize {
public:
    SearchersBySize(const opencl::DeviceInfo& device, LaneBuild lanes, const nnue::Network& network,
                    BuildOptions build = {})
        : device_(device), lanes_(lanes), network_(network), build_(std::move(build))
    {
    }

    /// 0 is the whole device. The searcher may have any size.
    Searcher& for_team(unsigned workers);

private:
    const opencl::DeviceInfo& device_;
    LaneBuild lanes_;
    const nnue::Network& network_;
    BuildOptions build_;
    std::map<bool, Searcher> built_; ///< By `is_eager`.
};

struct BenchRun {
    std::uint64_t nodes = 0;
    Seconds time{};
    Clock::duration longest_launch{};
    unsigned workers = 0;
    std::uint64_t hash_mib = 0;

    [[nodiscard]] double nodes_per_second() const { return static_cast<double>(nodes) / time.count(); }
};

/// Whose code a signature covers. `best_first` takes a searcher that was built for it.
enum class Signature { lead, helper, best_first };

/// One worker searches the bench positions to a fixed depth. Its node count is the signature.
BenchRun bench_one_worker(Searcher& searcher, Signature kind = Signature::lead);

/// A team (0: the whole device, or every core) searches the bench positions for `time` in all.
BenchRun bench_team(Searcher& searcher, unsigned workers, Clock::duration time, std::uint64_t hash_mib = 0);

/// The searcher's workers search one bench position for `time`. The index wraps around.
BenchRun bench_position(Searcher& searcher, unsigned index, Clock::duration time);

/// Nodes a second in a few hundredths of one, with the workers that the searcher has.
double rough_speed(Searcher& searcher);

/// What `bench_one_worker` counts on a device that works.
std::uint64_t expected_signature(Signature kind = Signature::lead);

} // namespace zugwarp::device

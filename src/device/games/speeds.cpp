#include "device/games/speeds.hpp"

#include "device/checks/bench.hpp"
#include "device/checks/median.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace zugwarp::device {

std::vector<double> compare_speeds(std::size_t sides, unsigned rounds, const SpeedTrial& trial)
{
    std::vector<std::vector<double>> shares(sides);
    double all_rounds = 0;
    for (unsigned round = 0; round < rounds; ++round) {
        std::vector<double> speeds(sides);
        for (std::size_t turn = 0; turn < sides; ++turn) {
            const std::size_t side = (round + turn) % sides;
            speeds[side] = std::max(trial(side, round), 1.0);
        }
        const double sum = std::reduce(speeds.begin(), speeds.end());
        for (std::size_t side = 0; side < sides; ++side)
            shares[side].push_back(speeds[side] / sum);
        all_rounds += sum;
    }

    std::vector<double> speeds;
    speeds.reserve(sides);
    for (const std::vector<double>& share : shares)
        speeds.push_back(median(share) * all_rounds / rounds);
    return speeds;
}

std::vector<double> measure_speeds(const opencl::DeviceInfo& device, LaneBuild lanes, const GamesSetup& setup,
                                   std::span<const std::size_t> networks)
{
    constexpr std::chrono::milliseconds trial_time{30};
    constexpr Resources resources{.threads = 0, .hash_mib = 64};
    const BuildOptions build{.checkouts = setup.checkouts};
    std::deque<Searcher> searchers;
    for (const std::size_t index : networks) {
        searchers.emplace_back(device, lanes, resources, setup.networks[index],
                               BuildOptions{.checkouts = {build.checkout(index)}});
        std::ignore = bench_position(searchers.back(), 0, trial_time); // Some drivers compile at the first launch.
    }
    // With one program, an error falls on both sides alike.
    const unsigned rounds = searchers.size() == 1 ? 8 : 64;
    return compare_speeds(searchers.size(), rounds, [&](std::size_t side, unsigned round) {
        const BenchRun run = bench_position(searchers[side], round, trial_time);
        return run.nodes_per_second() / run.workers;
    });
}

} // namespace zugwarp::device

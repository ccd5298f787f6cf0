#include "cli/commands/bench/profile.hpp"

#include "device/checks/bench.hpp"
#include "device/runtime/kernels.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace zugwarp::cli {
namespace {

#define ZUGWARP_STAGE_LABEL(name, label) label,
constexpr std::array stage_labels{ZUGWARP_STAGES(ZUGWARP_STAGE_LABEL)};

Json per_node(const shared::Profile& profile)
{
    const std::uint64_t nodes = profile.visits[shared::STAGE_KEYS];
    const auto share = [&](std::uint64_t count) { return static_cast<double>(count) / static_cast<double>(nodes); };
    const auto cycles = [&](std::uint64_t count) {
        return profile.cycles[shared::STAGE_KEYS] != 0 ? Json(share(count)) : Json();
    };
    Json stages = Json::array();
    std::uint64_t all_cycles = 0;
    for (std::size_t i = 0; i < stage_labels.size(); ++i) {
        stages.push_back(
            {{"name", stage_labels[i]}, {"visits", share(profile.visits[i])}, {"cycles", cycles(profile.cycles[i])}});
        all_cycles += profile.cycles[i];
    }
    return {{"nodes", nodes}, {"cycles", cycles(all_cycles)}, {"stages", stages}};
}

std::string cycles_in(const Json& row)
{
    return row["cycles"].is_null() ? "-" : fmt::format("{:.0f}", row["cycles"].get<double>());
}

void print_table(const Json& alone, const Json& team, const Output& output)
{
    const auto print = [&](std::string_view title, std::string_view visits, std::string_view one,
                           std::string_view all) {
        output.line("  {:<18} {:>6} {:>20} {:>12}", title, visits, one, all);
    };
    print("For each node", "Visits", "Cycles, one worker", "All workers");
    for (std::size_t i = 0; i < stage_labels.size(); ++i) {
        const Json& stage = alone["stages"][i];
        print(stage_labels[i], fmt::format("{:.2f}", stage["visits"].get<double>()), cycles_in(stage),
              cycles_in(team["stages"][i]));
    }
    print("all stages", "", cycles_in(alone), cycles_in(team));
}

} // namespace

Json profile_stages(const opencl::DeviceInfo& info, device::LaneBuild lanes, const nnue::Network& network,
                    const device::Resources& team, Clock::duration time, const Output& output)
{
    device::SearchersBySize searchers(info, lanes, network, {.is_profiled = true});
    // The team goes second, since some drivers compile at the first launch, which would use up its time.
    device::Searcher& one = searchers.for_team(1);
    device::bench_one_worker(one);
    const Json alone = per_node(one.take_profile());
    device::Searcher& all = searchers.for_team(team.workers);
    device::bench_team(all, team.workers, time, team.hash_mib);
    const Json together = per_node(all.take_profile());
    print_table(alone, together, output);
    return {{"one_worker", alone}, {"all_workers", together}};
}

} // namespace zugwarp::cli

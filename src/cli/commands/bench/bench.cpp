// zugwarp bench: the speed of each device with one worker and with all, and the signature of the search.
#include "device/checks/bench.hpp"
#include "cli/commands/bench/profile.hpp"
#include "cli/commands/bench/sharing.hpp"
#include "cli/commands/subcommand.hpp"
#include "cli/flags/hardware.hpp"
#include "device/checks/median.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace zugwarp::cli {
namespace {

using namespace std::chrono_literals;

/// Long enough for a GPU to raise its clock, and for drivers that compile at the first launch to have done so.
constexpr auto warm_up_time = 200ms;

/// Nodes a second over the runs of one measurement.
struct Speed {
    unsigned workers = 0;
    std::uint64_t nodes = 0; ///< Of the last run.
    std::uint64_t hash_mib = 0;
    std::vector<Seconds> times; ///< Of each run.
    double median = 0, lowest = 0, highest = 0;
    Clock::duration longest_launch{};
};

Speed measure(unsigned repeat, const std::function<device::BenchRun()>& bench)
{
    Speed speed;
    std::vector<double> rates;
    while (rates.size() < repeat) {
        const device::BenchRun run = bench();
        rates.push_back(run.nodes_per_second());
        speed.workers = run.workers;
        speed.nodes = run.nodes;
        speed.hash_mib = run.hash_mib;
        speed.times.push_back(run.time);
        speed.longest_launch = std::max(speed.longest_launch, run.longest_launch);
    }
    speed.median = device::median(rates);
    speed.lowest = std::ranges::min(rates);
    speed.highest = std::ranges::max(rates);
    return speed;
}

void print_header(const Output& output, std::string_view title)
{
    output.line("  {:<12} {:>7} {:>9} {:>8} {:>16}", title, "Workers", "Nodes/s", "Spread", "Longest launch");
}

/// Prints a row under that header, and returns the same for JSON.
Json report(const Output& output, std::string_view title, const Speed& speed)
{
    const double spread = speed.highest - speed.lowest;
    output.line("  {:<12} {:>7} {:>9} {:>8} {:>13.1f} ms", title, speed.workers, abbreviate(speed.median),
                spread > 0 ? fmt::format("{:.1f}%", 100 * spread / speed.median) : "-",
                to_milliseconds(speed.longest_launch));
    Json times = Json::array();
    for (const Seconds time : speed.times)
        times.push_back(to_milliseconds(time));
    return {{"workers", speed.workers},
            {"hash_mib", speed.hash_mib},
            {"times_ms", times},
            {"nps", std::llround(speed.median)},
            {"min_nps", std::llround(speed.lowest)},
            {"max_nps", std::llround(speed.highest)},
            {"longest_launch_ms", to_milliseconds(speed.longest_launch)}};
}

/// From 1 up to `team`, each about twice the last. Halving keeps the larger ones multiples of the compute units.
std::vector<unsigned> sweep_sizes(unsigned team)
{
    std::vector<unsigned> sizes;
    for (unsigned workers = team; workers > 0; workers /= 2)
        sizes.insert(sizes.begin(), workers);
    return sizes;
}

class Bench : public Subcommand {
public:
    void declare(Flags& flags) override
    {
        flags.add_count("--repeat", repeat_, "Runs of each measurement (default: 3)", 1, 1000);
        flags.add_seconds("--time", team_time_, "Length of a run with all workers (default: 0.5)");
        flags.add_count("--workers", workers_, "The size of the team (default: 0, the whole device)", 0,
                        device::max_workers);
        flags.add_count("--hash", hash_mib_, "MiB for the team's table (default: 0, sized from the device)", 0);
        flags.add_text("--network", "FILE", network_file_, "The network (default: the built-in one)");
        flags.add_switch("--sweep", sweep_, "Add a table of speed by worker count");
        flags.add_switch("--profile", profile_, "Add a table of the cycles that each stage of a node takes");
        flags.add_switch("--markdown", markdown_,
                         "Also run the self-test, and print only a row for the table of devices");
        add_lanes_flag(flags, lanes_, "Force a lane build");
    }

    [[nodiscard]] Sharing sharing() const override { return Sharing::none; }

    ExitCode run(const CommonOptions& options) override
    {
        if (markdown_ && (options.json || !network_file_.empty()))
            throw std::invalid_argument("--markdown goes with neither --json nor --network");
        const Output output(options.json || markdown_);
        const nnue::Network network = nnue::chosen_network(network_file_);
        Json devices = Json::array();
        Json summary = {{"signature", nullptr}, {"nps", nullptr}};
        ExitCode code = ExitCode::success;
        for (const ListedDevice& listed : devices_to_measure(options.device)) {
            output.line("{}", heading(listed));
            Json result = identity(listed);
            try {
                const device::LaneBuild lanes = choose_lanes(listed.info, lanes_);
                result.update(bench_device(listed.info, lanes, network, output));
                if (profile_)
                    result["profile"] = profile_stages(
                        listed.info, lanes, network, {.workers = workers_, .hash_mib = hash_mib_}, team_time(), output);
                if (markdown_)
                    result["failed_checks"] = failed_checks(listed.info, lanes);
                if (summary["signature"].is_null())
                    summary = {{"signature", result["signature"]}, {"nps", result["all_workers"]["nps"]}};
            } catch (const opencl::Error& error) { // One broken driver should not hide the other devices.
                output.line("  FAILED: {}", error.what());
                result["error"] = error.what();
                code = ExitCode::failure;
            }
            if (!result.value("failed_checks", Json()).empty())
                code = ExitCode::failure;
            devices.push_back(result);
            output.line("");
        }
        if (!summary["signature"].is_null())
            output.line("{} nodes {} nps", summary["signature"].dump(), summary["nps"].dump());
        summary["repeat"] = repeat_;
        summary.update(circumstances(network_file_));
        summary["devices"] = devices;
        if (markdown_)
            print_text(markdown_rows(summary));
        else
            output.json(summary);
        return code;
    }

private:
    /// Leaves out those that cannot run a forced lane build, unless that would be all of them.
    [[nodiscard]] std::vector<ListedDevice> devices_to_measure(const std::string& choice) const
    {
        auto devices = each_device(choice);
        std::erase_if(devices, [&](const ListedDevice& listed) { return lanes_ && !can_run(listed.info, *lanes_); });
        if (devices.empty())
            throw std::invalid_argument(fmt::format("no {}device can run the '{}' lane build",
                                                    choice.empty() ? "" : "chosen ", to_string(*lanes_)));
        return devices;
    }

    [[nodiscard]] Clock::duration team_time() const { return std::chrono::duration_cast<Clock::duration>(team_time_); }

    [[nodiscard]] Speed measure_team(device::SearchersBySize& searchers, unsigned workers, unsigned repeat) const
    {
        device::Searcher& searcher = searchers.for_team(workers);
        return measure(repeat, [&] { return device::bench_team(searcher, workers, team_time(), hash_mib_); });
    }

    [[nodiscard]] Json bench_device(const opencl::DeviceInfo& info, device::LaneBuild lanes,
                                    const nnue::Network& network, const Output& output) const
    {
        Json result = {{"lanes", to_string(lanes)}};
        output.line("Lane build: {}", to_string(lanes));
        const Stopwatch build;
        device::SearchersBySize searchers(info, lanes, network);
        device::Searcher& first = searchers.for_team(workers_);
        result["setup_ms"] = to_milliseconds(build.elapsed());
        device::bench_team(first, workers_, warm_up_time, hash_mib_);

        print_header(output, "");
        device::Searcher& one = searchers.for_team(1);
        const Speed alone = measure(repeat_, [&] { return device::bench_one_worker(one); });
        result["signature"] = alone.nodes;
        result["one_worker"] = report(output, "One worker", alone);
        const Speed team = measure_team(searchers, workers_, repeat_);
        result["all_workers"] = report(output, "All workers", team);

        if (sweep_) {
            print_header(output, "Sweep");
            for (const unsigned workers : sweep_sizes(team.workers))
                result["sweep"].push_back(report(output, "", measure_team(searchers, workers, 1)));
        }
        if (network_file_.empty() && alone.nodes != device::expected_signature())
            output.line("  The signature is {}, but should be {}: run `zugwarp selftest`.", alone.nodes,
                        device::expected_signature());
        return result;
    }

    unsigned repeat_ = 3;
    Seconds team_time_ = 500ms;
    unsigned workers_ = 0;
    unsigned hash_mib_ = 0;
    std::string network_file_;
    bool sweep_ = false;
    bool profile_ = false;
    bool markdown_ = false;
    std::optional<device::LaneBuild> lanes_;
};

} // namespace

std::unique_ptr<Subcommand> make_bench()
{
    return std::make_unique<Bench>();
}

} // namespace zugwarp::cli

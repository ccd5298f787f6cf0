#include "cli/ranks.hpp"

#include "cli/flags/destination.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/output.hpp"
#include "cli/terminal/platform.hpp"
#include "cluster/launch.hpp"
#include "cluster/system/system.hpp"
#include "device/checks/bench.hpp"
#include "engine/team/serve.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace zugwarp::cli {
namespace {

using namespace std::chrono_literals;

/// Builds between two releases have one number, so the signature tells their searches and networks apart.
std::string build_name()
{
    return fmt::format("Zugwarp {} (signature {})", ZUGWARP_VERSION, device::expected_signature());
}

/// Ranks that share the work may each have their own device, and their own paths to the same files.
std::string job_of(std::span<char* const> arguments, Sharing sharing)
{
    std::string job;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        const std::string_view word = arguments[index];
        const std::string_view flag = word.substr(0, word.find('='));
        if (sharing != Sharing::all_ranks || (flag != "--device" && flag != "--network" && flag != "--syzygy"))
            job.append(word).push_back('\0');
        else if (flag == word)
            ++index;
    }
    return job;
}

std::unique_ptr<cluster::Transport> connect(const cluster::Launch& launch)
{
    try {
        std::unique_ptr<cluster::Transport> transport = cluster::start_mpi(own_program());
        if (transport->size() == launch.size)
            return transport;
        transport->finish();
        throw cluster::Error("their launcher does not belong to the MPI that Zugwarp was built with");
    } catch (const cluster::Error& error) {
        throw cluster::Error(fmt::format("{} ranks were started, but {}. With ZUGWARP_MPI=0 each runs on its own",
                                         launch.size, error.what()));
    }
}

std::string device_of_rank(const std::string& choice, int local_rank)
{
    const std::string name = io::lower_case(choice);
    if (local_rank == 0 || (!name.empty() && name != "auto" && name != "gpu"))
        return choice;
    const auto gpus = std::ranges::count_if(opencl::find_devices(), [](const opencl::DeviceInfo& device) {
        return device.kind <= opencl::DeviceKind::integrated_gpu;
    });
    return gpus == 0 ? choice : std::to_string(local_rank % gpus); // The GPUs are ranked first.
}

/// A launcher kills every rank once one exits with a failure. So the others tell rank 0, which finishes its outputs.
void serve(cluster::Ranks& ranks, const std::function<int()>& command)
{
    // A launcher signals all ranks at once, and rank 0 then ends the job. Otherwise this one was meant alone.
    const Interrupt interrupt;
    const std::jthread listener([&](const std::stop_token& stop) {
        for (int looks = 0; !stop.stop_requested(); std::this_thread::sleep_for(50ms))
            if (interrupt.requested() && ++looks == 20)
                ranks.fail("it was told to end");
    });
    try {
        command();
    } catch (const cluster::Ended&) {
        throw;
    } catch (const std::exception& error) {
        ranks.fail(error.what());
    }
    ranks.wait_for_end();
}

} // namespace

int run_on_ranks(std::span<char* const> arguments, Sharing sharing, CommonOptions& options,
                 const std::function<int()>& command)
{
    const std::optional<cluster::Launch> launch = sharing == Sharing::none ? std::nullopt : cluster::find_launch();
    if (!launch)
        return command();
    const auto run_alone = [&](std::string_view cause) {
        if (launch->rank == 0)
            remark(fmt::format("each of the {} tasks runs on its own, since {}", launch->size, cause));
        return command();
    };
    if (!launch->obstacle.empty())
        return run_alone(launch->obstacle);

    // An error is shown before the ranks part, since that may end the process.
    cluster::Ranks ranks(connect(*launch), launch->patience);
    try {
        const bool is_one_job = ranks.meet(cluster::machine_name(), build_name(), job_of(arguments, sharing));
        if (!is_one_job || sharing == Sharing::first_rank) {
            ranks.part();
            if (!is_one_job)
                return run_alone("their commands differ");
            if (launch->rank != 0)
                return 0;
            remark(fmt::format("ranks cannot share this command, so only the first of {} runs it", launch->size));
            return command();
        }
        options.ranks = &ranks;
        if (ranks.rank() == 0) {
            const int status = command();
            // A launcher sends SIGTERM when a rank has died, and that one is not worth a long wait.
            ranks.part(status == static_cast<int>(ExitCode::terminated) ? 3s : Seconds::max());
            return status;
        }
        serve(ranks, [&] {
            options.device = device_of_rank(options.device, ranks.local_rank());
            return command();
        });
    } catch (const cluster::Ended&) {
    } catch (const std::exception& error) {
        return complain(error);
    }
    return 0;
}

ExitCode serve_search(const CommonOptions& options, const std::string& network_file, const std::string& syzygy)
{
    std::map<std::string, std::string> own{
        {"Device", options.device}, {"EvalFile", network_file}, {"SyzygyPath", syzygy}};
    std::erase_if(own, [](const auto& option) { return option.second.empty(); });
    engine::serve_searches(*options.ranks, own, own_program());
}

void expect_same_knowledge(cluster::Ranks& ranks, const std::string& network_file, const syzygy::Tablebases& tablebases)
{
    const std::vector<std::string> own{
        "the network " + network_fingerprint(network_file),
        tablebases.files() == 0
            ? "only the built-in tablebases"
            : fmt::format("{} tablebase files (set {:08x})", tablebases.files(), tablebases.fingerprint())};
    const auto all = ranks.gather(own);
    for (int rank = 0; const std::vector<std::string>& theirs : all) {
        if (const auto [mine, other] = std::ranges::mismatch(own, theirs); mine != own.end())
            throw std::invalid_argument(
                fmt::format("{} has {}, but {} has {}", ranks.name(rank), *other, ranks.name(0), *mine));
        ++rank;
    }
    ranks.broadcast(true);
}

int complain(const std::exception& error)
{
    remark(error.what());
    const bool is_input = dynamic_cast<const std::invalid_argument*>(&error) != nullptr;
    return static_cast<int>(is_input ? ExitCode::bad_input : ExitCode::failure);
}

} // namespace zugwarp::cli

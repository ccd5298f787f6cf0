#include "engine/devices/device_setup.hpp"

#include "device/checks/selftest.hpp"
#include "device/preflight/preflight.hpp"
#include "engine/devices/watched_thread.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

namespace zugwarp::engine {
namespace {

/// A GPU fills a smaller table in a fraction of a second.
constexpr std::uint64_t small_gpu_hash_mib = 256;

} // namespace

std::vector<opencl::DeviceInfo> find_devices()
{
    return WatchedThread().run(device::setup_patience, opencl::find_devices);
}

std::vector<std::string> separate(const std::string& choice)
{
    std::vector<std::string> choices;
    try {
        if (io::equal_in_any_case(choice, "all") || choice.find(',') != std::string::npos)
            for (const std::size_t index : opencl::choose_devices(find_devices(), choice))
                choices.push_back(std::to_string(index));
    } catch (const std::exception&) {
        return {choice};
    }
    return choices.size() > 1 ? choices : std::vector{choice};
}

/// A slow disk is no hang of the device, so the files are read before its thread is asked.
void resize(DeviceThread& thread, const DeviceRequest& request)
{
    const opencl::DeviceInfo& device = thread.searcher().device();
    device::check_tablebases(device,
                             device::tables_within(request.tablebases, device::allowed_mib(device, request.resources)));
    thread.adjust([request](device::Searcher& searcher) { searcher.resize(request.resources, request.tablebases); });
}

bool is_built_for(const device::Searcher& searcher, const DeviceRequest& request)
{
    return searcher.kernels().is_eager() == device::suits_eager_build(searcher.device(), searcher.lanes(),
                                                                      network_of(request), request.resources.workers);
}

std::unique_ptr<DeviceThread> build_and_check(const opencl::DeviceInfo& device, device::LaneBuild lanes,
                                              const DeviceRequest& request, bool is_sharing)
{
    const bool is_eager = device::suits_eager_build(device, lanes, network_of(request), request.resources.workers);
    auto built = std::make_unique<DeviceThread>(WatchedThread().run(device::setup_patience, [=] {
        return std::make_unique<device::Searcher>(
            device, lanes, request.resources, network_of(request),
            device::BuildOptions{.method = request.method, .is_sharing = is_sharing, .is_eager = is_eager});
    }));
    built->adjust(device::quick_selftest);
    resize(*built, request);
    return built;
}

void SizeRemarks::remark_on(const device::Searcher& searcher, const device::Resources& asked)
{
    const std::uint64_t allowed = device::allowed_mib(searcher.device(), asked);
    // A table that may have all of the memory is to take what is left.
    const std::uint64_t wanted = asked.hash_mib == allowed ? 0 : asked.hash_mib;
    const device::Resources unlimited{.workers = asked.workers, .threads = asked.threads, .hash_mib = wanted};
    const unsigned workers = device::plan_layout(searcher.device(), searcher.kernels().sizes(), unlimited,
                                                 searcher.kernels().tablebases().buffer().size())
                                 .workers;
    if (allowed != 0 && searcher.memory_mib() > allowed)
        notifier_.remark(
            fmt::format("{} MiB of memory are allowed, but a search needs {}", allowed, searcher.memory_mib()));
    else if (searcher.workers() < workers)
        notifier_.remark(fmt::format("there is memory for only {} of {} workers{}", searcher.workers(), workers,
                                     allowed != 0 ? "; allow more, or 0 for no limit" : ""));

    const bool is_small = wanted > 0 && wanted < small_gpu_hash_mib;
    if (searcher.hash_mib() < wanted)
        notifier_.remark(fmt::format("Hash is cut from {} to {} MiB to fit the device", wanted, searcher.hash_mib()));
    else if (is_small && searcher.device().kind != opencl::DeviceKind::cpu &&
             !std::exchange(has_remarked_on_small_hash_, true))
        notifier_.remark(fmt::format("a Hash of {} MiB is small for a GPU; 0 sizes it from the device", wanted));
}

} // namespace zugwarp::engine

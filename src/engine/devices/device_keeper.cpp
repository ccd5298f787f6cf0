#include "engine/devices/device_keeper.hpp"

#include "device/checks/selftest.hpp"
#include "engine/devices/watched_thread.hpp"

#include <fmt/format.h>

namespace zugwarp::engine {
namespace {

/// A GPU fills a smaller table in a fraction of a second.
constexpr std::uint64_t small_gpu_hash_mib = 256;

/// Only a user who left the choice to us may be given another device than the first that fits.
std::vector<opencl::DeviceInfo> candidates_for(std::string_view choice)
{
    std::vector<opencl::DeviceInfo> devices = WatchedThread().run(device::setup_patience, opencl::find_devices);
    if (choice == "auto")
        return devices;
    return {opencl::choose_device(devices, choice)};
}

/// A slow disk is no hang of the device, so the files are read before its thread is asked.
void resize(DeviceThread& thread, const DeviceRequest& request)
{
    device::check_tablebases(thread.searcher().device(),
                             device::tables_within(request.tablebases, request.resources.memory_mib));
    thread.adjust([request](device::Searcher& searcher) { searcher.resize(request.resources, request.tablebases); });
}

std::unique_ptr<DeviceThread> build_and_check(const opencl::DeviceInfo& device, device::LaneBuild lanes,
                                              const DeviceRequest& request)
{
    auto built = std::make_unique<DeviceThread>(WatchedThread().run(device::setup_patience, [=] {
        const nnue::Network& network = request.network ? *request.network : nnue::default_network();
        return std::make_unique<device::Searcher>(device, lanes, request.resources, network,
                                                  device::BuildOptions{.method = request.method});
    }));
    built->adjust(device::quick_selftest);
    resize(*built, request);
    return built;
}

} // namespace

void DeviceKeeper::prepare(const DeviceRequest& request)
{
    // A GUI sets its options in a burst, and only the last state is worth allocating.
    work_.post([this, request, number = ++requests_made_] {
        if (number == requests_made_)
            change_to(request);
    });
}

void DeviceKeeper::clear()
{
    on_each([](DeviceThread& device) { device.adjust(&device::Searcher::clear); });
}

void DeviceKeeper::settle()
{
    on_each(&DeviceThread::settle);
}

void DeviceKeeper::recover_from(const std::exception& failure, const DeviceThread& failed)
{
    report(failure);
    work_.post([this, address = &failed] {
        for (Slot& slot : slots_)
            if (slot.device.get() == address)
                open(slot);
    });
}

void DeviceKeeper::look_again()
{
    work_.post([this] {
        for (Slot& slot : slots_)
            if (!slot.device)
                open(slot);
    });
}

std::vector<DeviceThread*> DeviceKeeper::devices() const
{
    std::vector<DeviceThread*> working;
    for (const Slot& slot : slots_)
        if (slot.device)
            working.push_back(slot.device.get());
    return working;
}

void DeviceKeeper::change_to(const DeviceRequest& request)
{
    const DeviceRequest before = std::exchange(request_, request);
    const bool needs_build = request.network != before.network || request.method != before.method;
    slots_.resize(request.choices.size());
    for (std::size_t index = 0; Slot & slot : slots_) {
        const std::string& choice = request.choices[index++];
        if (std::exchange(slot.choice, choice) != choice || needs_build || (!slot.device && slot.has_candidates))
            open(slot);
        else
            attempt(slot, [&](DeviceThread& device) { resize(device, request); });
    }
    notifier_.remark_on(*request.tablebases.tablebases);
}

void DeviceKeeper::on_each(const std::function<void(DeviceThread&)>& work)
{
    work_.post([this, work] {
        for (Slot& slot : slots_)
            attempt(slot, work);
    });
}

/// Does nothing without a device.
void DeviceKeeper::attempt(Slot& slot, const std::function<void(DeviceThread&)>& work)
{
    if (!slot.device)
        return;
    try {
        work(*slot.device);
        announce(slot);
    } catch (const std::exception& failure) {
        report(failure);
        open(slot);
    }
}

void DeviceKeeper::report(const std::exception& failure)
{
    has_seen_failure_ = true;
    notifier_.error(fmt::format("the device failed, and is set up again: {}", failure.what()));
}

void DeviceKeeper::open(Slot& slot)
{
    slot.device.reset();
    slot.announced = {};
    slot.has_candidates = false;
    try {
        for (const opencl::DeviceInfo& device : candidates_for(slot.choice)) {
            slot.has_candidates = true;
            if (try_open(slot, device))
                return;
        }
        notifier_.error("no device works; 'zugwarp selftest' tells more");
    } catch (const Hang& hang) {
        has_left_a_hang_ = true;
        notifier_.error(fmt::format("an OpenCL driver was asked for its devices, and {}", hang.what()));
    } catch (const std::exception& error) {
        notifier_.error(error.what());
    }
}

bool DeviceKeeper::try_open(Slot& slot, const opencl::DeviceInfo& device)
{
    for (const device::LaneBuild lanes : device::lane_builds(device)) {
        if (!preflight_.clears({device, lanes, request_.method}, [&](const auto& text) { notifier_.remark(text); }))
            continue;
        try {
            slot.device = build_and_check(device, lanes, request_);
            announce(slot);
            return true;
        } catch (const Hang& hang) {
            // Another lane build would only wait for the same driver.
            has_left_a_hang_ = true;
            notifier_.remark(fmt::format("passing over {}: {}", device.name, hang.what()));
            return false;
        } catch (const std::exception& error) {
            notifier_.remark(fmt::format("passing over lane build '{}' on {}: {}", device::to_string(lanes),
                                         device.name, error.what()));
        }
    }
    return false;
}

void DeviceKeeper::announce(Slot& slot)
{
    const device::Searcher& searcher = slot.device->searcher();
    const DeviceReport sizes{searcher.device().name, std::string(device::to_string(searcher.lanes())),
                             searcher.workers(), searcher.hash_mib()};
    if (std::exchange(slot.announced, sizes) == sizes)
        return;
    notifier_.send(sizes);

    remark_on_sizes(searcher);
}

void DeviceKeeper::remark_on_sizes(const device::Searcher& searcher)
{
    device::Resources unlimited = request_.resources;
    const std::uint64_t allowed = std::exchange(unlimited.memory_mib, 0);
    const unsigned workers = device::plan_layout(searcher.device(), searcher.kernels().sizes(), unlimited,
                                                 searcher.kernels().tablebases().buffer().size())
                                 .workers;
    if (allowed != 0 && searcher.memory_mib() > allowed)
        notifier_.remark(
            fmt::format("{} MiB of memory are allowed, but a search needs {}", allowed, searcher.memory_mib()));
    else if (searcher.workers() < workers)
        notifier_.remark(fmt::format("there is memory for only {} of {} workers{}", searcher.workers(), workers,
                                     allowed != 0 ? "; allow more, or 0 for no limit" : ""));

    const std::uint64_t wanted = request_.resources.hash_mib;
    const bool is_small = wanted > 0 && wanted < small_gpu_hash_mib;
    if (searcher.hash_mib() < wanted)
        notifier_.remark(fmt::format("Hash is cut from {} to {} MiB to fit the device", wanted, searcher.hash_mib()));
    else if (is_small && searcher.device().kind != opencl::DeviceKind::cpu &&
             !std::exchange(has_remarked_on_small_hash_, true))
        notifier_.remark(fmt::format("a Hash of {} MiB is small for a GPU; 0 sizes it from the device", wanted));
}

} // namespace zugwarp::engine

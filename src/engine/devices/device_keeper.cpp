#include "engine/devices/device_keeper.hpp"

#include "engine/devices/watched_thread.hpp"
#include "engine/team/team.hpp"

#include <fmt/format.h>

namespace zugwarp::engine {
namespace {

constexpr const char* no_device = "no device works; 'zugwarp selftest' tells more";

} // namespace

void DeviceKeeper::prepare(const DeviceRequest& request)
{
    // A GUI sets its options in a burst, and only the last state is worth allocating.
    post([this, request, number = ++requests_made_] {
        if (number == requests_made_)
            change_to(request);
    });
}

void DeviceKeeper::clear()
{
    post([this] {
        for (Slot& slot : slots_)
            attempt(slot, [](DeviceThread& device) { device.adjust(&device::Searcher::clear); });
        if (peers_)
            peers_->clear();
    });
}

void DeviceKeeper::settle()
{
    // Of several devices, one that hangs must not hold up the next move. It is found when it is next adjusted.
    post([this] {
        if (devices().size() == 1)
            for (Slot& slot : slots_)
                attempt(slot, [](DeviceThread& /*device*/) {});
    });
}

void DeviceKeeper::recover_from(const std::string& failure, const DeviceThread& failed)
{
    report(failure);
    post([this, address = &failed] {
        for (Slot& slot : slots_)
            if (slot.device.get() == address)
                open(slot);
    });
}

void DeviceKeeper::drop(const std::string& failure, const DeviceThread& failed)
{
    post([this, failure, address = &failed] {
        for (Slot& slot : slots_)
            if (slot.device.get() == address)
                drop(slot, failure);
    });
}

void DeviceKeeper::look_again()
{
    post([this] {
        for (Slot& slot : slots_)
            if (!slot.device)
                open(slot);
    });
}

std::vector<ReadyDevice> DeviceKeeper::devices() const
{
    std::vector<ReadyDevice> working;
    for (const Slot& slot : slots_)
        if (slot.device)
            working.push_back({slot.device.get(), slot.index, slot.speed});
    return working;
}

std::vector<Member> DeviceKeeper::all_members()
{
    std::vector<Member> members;
    for (const ReadyDevice& device : devices())
        members.push_back(
            {device.share(), device.speed, std::bind_front(&DeviceThread::search, device.thread), device.thread});
    if (peers_ && request_.has_peers)
        std::ranges::move(peers_->members(), std::back_inserter(members));
    return members;
}

std::vector<Member> DeviceKeeper::members()
{
    std::vector<Member> members = all_members();
    std::erase_if(members, [best = best_speed(members)](const Member& member) { return too_slow(member, best); });
    return members;
}

void DeviceKeeper::take_back(std::span<const Member> members)
{
    const bool is_done =
        std::ranges::any_of(members, [](const Member& each) { return each.took_part && !each.failure; });
    for (const Member& member : members) {
        if (!member.failure)
            continue;
        if (member.device == nullptr && peers_)
            post([this, rank = member.share.rank, failure = *member.failure] { peers_->drop(rank, failure); });
        else if (is_done)
            drop(*member.failure, *member.device);
        else
            recover_from(*member.failure, *member.device);
    }
    settle();
}

void DeviceKeeper::post(std::function<void()> work)
{
    work_.post([this, work = std::move(work)] {
        has_opened_ = false;
        work();
        if (has_opened_ && slots_.size() > 1 && devices().empty())
            notifier_.error(no_device);
        leave_out_slow_devices();
        announce();
    });
}

void DeviceKeeper::make_slots()
{
    std::vector<std::string> choices = separate(request_.choice);
    const bool is_alpha_beta = request_.method == device::Method::alpha_beta;
    if (!is_alpha_beta && (choices.size() > 1 || peers_))
        notifier_.remark(fmt::format("{} searches on one device, the first", to_string(request_.method)));
    if (request_.takes_one && choices.size() > 1)
        notifier_.remark("a rank searches on one device, the first; start a rank for each");
    if (!is_alpha_beta || request_.takes_one)
        choices.resize(1);
    slots_.clear();
    for (std::string& choice : choices)
        slots_.push_back({std::move(choice)});
}

void DeviceKeeper::change_to(const DeviceRequest& request)
{
    const DeviceRequest before = std::exchange(request_, request);
    const bool needs_build = slots_.empty() || request.choice != before.choice || request.network != before.network ||
                             request.method != before.method || request.has_peers != before.has_peers;
    if (needs_build)
        make_slots();
    if (peers_ && request.has_peers)
        peers_->prepare(request.options);
    for (Slot& slot : slots_) {
        if (needs_build || (slot.device ? !is_built_for(slot.device->searcher(), request) : slot.has_candidates))
            open(slot);
        else
            attempt(slot, [&](DeviceThread& device) { resize(device, request); });
    }
    notifier_.remark_on(*request.tablebases.tablebases);
    if (peers_ && request.has_peers) {
        peers_->await(network_checksum(request));
        remark_on_slow_ranks();
    }
}

/// Does nothing without a device.
void DeviceKeeper::attempt(Slot& slot, const std::function<void(DeviceThread&)>& work)
{
    if (!slot.device)
        return;
    try {
        slot.device->settle();
        work(*slot.device);
        take_stock(slot);
    } catch (const std::exception& failure) {
        if (devices().size() > 1) {
            drop(slot, failure.what());
        } else {
            report(failure.what());
            open(slot);
        }
    }
}

void DeviceKeeper::report(const std::string& failure)
{
    has_seen_failure_ = true;
    notifier_.error(fmt::format("the device failed, and is set up again: {}", failure));
}

void DeviceKeeper::drop(Slot& slot, const std::string& failure)
{
    has_seen_failure_ = true;
    const bool is_last = devices().size() == 1;
    notifier_.remark(
        fmt::format("device {} failed, and is {}: {}", slot.index, is_last ? "set up again" : "dropped", failure));
    if (is_last)
        open(slot);
    else
        slot.device.reset();
}

void DeviceKeeper::complain(const Slot& slot, const std::string& text)
{
    if (slots_.size() > 1)
        notifier_.remark(fmt::format("device {} is left out: {}", slot.choice, text));
    else
        notifier_.error(text);
}

void DeviceKeeper::open(Slot& slot)
{
    slot = {slot.choice};
    announced_.clear();
    has_opened_ = true;
    try {
        const std::vector<opencl::DeviceInfo> found = find_devices();
        // Only a user who left the choice to us may be given another device than the first that fits.
        const bool is_free = slot.choice == "auto";
        for (const std::size_t index : opencl::choose_devices(found, is_free ? "all" : slot.choice)) {
            slot.has_candidates = true;
            slot.index = static_cast<unsigned>(index);
            if (try_open(slot, found[index]))
                return;
        }
        complain(slot, slots_.size() > 1 ? "it does not work" : no_device);
    } catch (const Hang& hang) {
        has_left_a_hang_ = true;
        complain(slot, fmt::format("an OpenCL driver was asked for its devices, and {}", hang.what()));
    } catch (const std::exception& error) {
        complain(slot, error.what());
    }
}

bool DeviceKeeper::try_open(Slot& slot, const opencl::DeviceInfo& device)
{
    for (const device::LaneBuild lanes : device::lane_builds(device)) {
        if (!preflight_.clears({device, lanes, request_.method}, [&](const auto& text) { notifier_.remark(text); }))
            continue;
        try {
            slot.device = build_and_check(device, lanes, request_, is_sharing());
            take_stock(slot);
            return true;
        } catch (const Hang& hang) {
            // Another lane build would only wait for the same driver.
            has_left_a_hang_ = true;
            slot.device.reset();
            notifier_.remark(fmt::format("passing over {}: {}", device.name, hang.what()));
            return false;
        } catch (const std::exception& error) {
            slot.device.reset();
            notifier_.remark(fmt::format("passing over lane build '{}' on {}: {}", device::to_string(lanes),
                                         device.name, error.what()));
        }
    }
    return false;
}

/// Sizes change only with an empty table, so the measurement that follows them forgets nothing.
void DeviceKeeper::take_stock(Slot& slot)
{
    const device::Searcher& searcher = slot.device->searcher();
    const DeviceReport sizes{searcher.device().name, std::string(device::to_string(searcher.lanes())),
                             searcher.workers(), searcher.hash_mib()};
    if (slot.seen == sizes)
        return;
    if (is_sharing())
        slot.speed = slot.device->measure_speed();
    slot.seen = sizes;
    size_remarks_.remark_on(searcher, request_.resources);
}

void DeviceKeeper::leave_out_slow_devices()
{
    std::vector<Member> here = all_members();
    std::erase_if(here, [](const Member& member) { return member.device == nullptr; });
    for (const Member& member : here) {
        if (const std::optional<std::string> reason = too_slow(member, best_speed(here))) {
            Slot& slot = *std::ranges::find(slots_, member.device, [](const Slot& each) { return each.device.get(); });
            complain(slot, *reason);
            slot.device.reset();
        }
    }
}

/// Such a rank keeps its device, which rank 0 needs for all but searches.
void DeviceKeeper::remark_on_slow_ranks()
{
    leave_out_slow_devices();
    const std::vector<Member> members = all_members();
    for (const Member& member : members)
        if (const std::optional<std::string> reason = too_slow(member, best_speed(members)); reason && peers_)
            notifier_.remark(fmt::format("{} is left out: {}", peers_->name(member.share.rank), *reason));
}

void DeviceKeeper::announce()
{
    std::vector<DeviceReport> reports;
    for (const Slot& slot : slots_)
        if (slot.device)
            reports.push_back({slot.seen.name, slot.seen.lanes, slot.seen.workers, slot.seen.hash_mib,
                               static_cast<unsigned>(reports.size())});
    if (std::exchange(announced_, reports) != reports)
        for (const DeviceReport& each : reports)
            notifier_.send(each);
}

} // namespace zugwarp::engine

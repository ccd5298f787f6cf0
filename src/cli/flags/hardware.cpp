#include "cli/flags/hardware.hpp"

#include "cli/terminal/platform.hpp"
#include "device/preflight/preflight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace zugwarp::cli {

ListedDevice one_device(const std::string& choice)
{
    const std::vector<ListedDevice> chosen = chosen_devices(choice);
    if (chosen.size() > 1)
        throw std::invalid_argument(
            fmt::format("this command takes one device, and '{}' names {}", choice, chosen.size()));
    return chosen.front();
}

std::vector<ListedDevice> each_device(const std::string& choice)
{
    const auto devices = opencl::find_devices();
    std::vector<ListedDevice> listed;
    for (const std::size_t index : opencl::choose_devices(devices, choice.empty() ? "all" : choice))
        listed.push_back({index, devices[index]});
    return listed;
}

std::vector<ListedDevice> chosen_devices(const std::string& choice)
{
    return each_device(choice.empty() ? "auto" : choice);
}

void add_shard_flag(Flags& flags, std::optional<device::Shard>& shard, const std::string& help)
{
    flags.add("--shard", "K/N", help, [&shard](const std::string& text) {
        constexpr std::uint64_t most_shards = 1'000'000;
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos)
            throw std::invalid_argument(fmt::format("'{}' is not K/N, as in 2/8", text));
        const std::uint64_t count = parse_count(text.substr(slash + 1), 1, most_shards);
        shard = {parse_count(text.substr(0, slash), 1, count) - 1, count};
    });
}

void add_lanes_flag(Flags& flags, std::optional<device::LaneBuild>& lanes, const std::string& help)
{
    flags.add("--lanes", "BUILD", fmt::format("{}: {}", help, fmt::join(device::lane_build_names, ", ")),
              [&lanes](const std::string& name) { lanes = device::parse_lane_build(name); });
}

bool can_run(const opencl::DeviceInfo& device, device::LaneBuild lanes)
{
    return std::ranges::count(device::possible_lane_builds(device), lanes) > 0;
}

device::LaneBuild choose_lanes(const opencl::DeviceInfo& device, std::optional<device::LaneBuild> forced,
                               device::Method method)
{
    if (forced && !can_run(device, *forced))
        throw std::invalid_argument(fmt::format("{} cannot run the '{}' lane build", device.name, to_string(*forced)));
    if (forced)
        return *forced;
    const device::Preflight preflight(own_program());
    for (const device::LaneBuild lanes : device::lane_builds(device))
        if (preflight.clears({device, lanes, method}, remark))
            return lanes;
    throw opencl::Error(fmt::format("no lane build works on {}: choose another with --device", device.name));
}

std::string heading(const ListedDevice& device)
{
    const opencl::DeviceInfo& info = device.info;
    return fmt::format("Device {}: {} ({}, driver {})", device.index, info.name, info.platform, info.driver);
}

Json identity(const ListedDevice& device)
{
    const opencl::DeviceInfo& info = device.info;
    return {{"index", device.index}, {"name", info.name}, {"platform", info.platform}, {"driver", info.driver}};
}

} // namespace zugwarp::cli

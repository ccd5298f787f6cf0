#include "cli/hardware.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace zugwarp::cli {

ListedDevice one_device(const std::string& choice)
{
    const auto devices = opencl::find_devices();
    const opencl::DeviceInfo& chosen = opencl::choose_device(devices, choice);
    return {static_cast<std::size_t>(&chosen - devices.data()), chosen};
}

std::vector<ListedDevice> each_device(const std::string& choice)
{
    if (!choice.empty())
        return {one_device(choice)};
    std::vector<ListedDevice> listed;
    for (const opencl::DeviceInfo& info : opencl::find_devices())
        listed.push_back({listed.size(), info});
    return listed;
}

void add_lanes_flag(Flags& flags, std::optional<device::LaneBuild>& lanes, const std::string& help)
{
    flags.add("--lanes", "BUILD", help + ": one, portable or nvidia",
              [&lanes](const std::string& name) { lanes = device::parse_lane_build(name); });
}

bool can_run(const opencl::DeviceInfo& device, device::LaneBuild lanes)
{
    return std::ranges::count(device::lane_builds(device), lanes) > 0;
}

device::LaneBuild choose_lanes(const opencl::DeviceInfo& device, std::optional<device::LaneBuild> forced)
{
    if (forced && !can_run(device, *forced))
        throw std::invalid_argument(fmt::format("{} cannot run the '{}' lane build", device.name, to_string(*forced)));
    return forced.value_or(device::lane_builds(device).front());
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

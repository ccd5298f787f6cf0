#include "device/runtime/lanes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace zugwarp::device {

LaneBuild parse_lane_build(std::string_view name)
{
    const auto found = std::ranges::find(lane_build_names, name);
    if (found == lane_build_names.end())
        throw std::invalid_argument(
            fmt::format("there is no lane build \"{}\": choose among {}", name, fmt::join(lane_build_names, ", ")));
    return static_cast<LaneBuild>(found - lane_build_names.begin());
}

unsigned lane_count(LaneBuild build)
{
    return build == LaneBuild::one ? 1 : 32;
}

std::vector<LaneBuild> lane_builds(const opencl::DeviceInfo& device)
{
    // CPU drivers turn barriers into loops over the work-items, which is slow, and in PoCL's case gives wrong results.
    // Mesa's runs kernels as it would on a GPU, and needs over 8 minutes to compile those for one lane.
    if (device.kind == opencl::DeviceKind::cpu && device.platform == "rusticl")
        return {LaneBuild::portable};
    if (device.kind == opencl::DeviceKind::cpu || device.largest_group < lane_count(LaneBuild::portable))
        return {LaneBuild::one};
    if (device.nvidia_architecture >= 50)
        return {LaneBuild::nvidia, LaneBuild::portable};
    // One thread of 32 lanes spills thousands of bytes from Intel's narrow registers.
    if (device.subgroups != opencl::Subgroups::none && device.intel_width != 8)
        return {LaneBuild::subgroup, LaneBuild::portable};
    return {LaneBuild::portable};
}

std::vector<LaneBuild> possible_lane_builds(const opencl::DeviceInfo& device)
{
    std::vector<LaneBuild> builds = lane_builds(device);
    const auto add = [&](LaneBuild build) {
        if (device.largest_group >= lane_count(build) && std::ranges::count(builds, build) == 0)
            builds.push_back(build);
    };
    add(LaneBuild::portable);
    if (device.subgroups != opencl::Subgroups::none)
        add(LaneBuild::subgroup);
    return builds;
}

} // namespace zugwarp::device

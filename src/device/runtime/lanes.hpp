// The four builds of the kernels, and which of them a device gets.
#pragma once

#include "opencl/discovery.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace zugwarp::device {

enum class LaneBuild { one, portable, subgroup, nvidia };

/// In the order of `LaneBuild`.
constexpr std::array<std::string_view, 4> lane_build_names{"one", "portable", "subgroup", "nvidia"};

constexpr std::string_view to_string(LaneBuild build)
{
    return lane_build_names.at(static_cast<std::size_t>(build));
}

/// Throws `std::invalid_argument` naming the choices.
LaneBuild parse_lane_build(std::string_view name);

unsigned lane_count(LaneBuild build);

/// Whether the build leans so much on a driver's extensions that it is chosen only after it has given a signature.
constexpr bool needs_proof(LaneBuild build)
{
    return build == LaneBuild::subgroup;
}

/// The builds that a device gets unless one is forced, fastest first. Never empty.
std::vector<LaneBuild> lane_builds(const opencl::DeviceInfo& device);

/// Those, and then the ones that can be forced on it.
std::vector<LaneBuild> possible_lane_builds(const opencl::DeviceInfo& device);

} // namespace zugwarp::device

// The four builds of the kernels, and which of them a device gets.
#pragma once

#include "opencl/discovery.hpp"

#include <string_view>
#include <vector>

namespace zugwarp::device {

enum class LaneBuild { one, portable, subgroup, nvidia };

std::string_view to_string(LaneBuild build);

/// Throws `std::invalid_argument` naming the choices.
LaneBuild parse_lane_build(std::string_view name);

unsigned lane_count(LaneBuild build);

/// The builds that a device gets unless one is forced, fastest first. Never empty.
std::vector<LaneBuild> lane_builds(const opencl::DeviceInfo& device);

/// Those, and then the ones that can be forced on it.
std::vector<LaneBuild> possible_lane_builds(const opencl::DeviceInfo& device);

} // namespace zugwarp::device

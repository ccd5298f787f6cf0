// The three builds of the kernels, and which of them a device gets.
#pragma once

#include "opencl/discovery.hpp"

#include <string_view>
#include <vector>

namespace zugwarp::device {

enum class LaneBuild { one, portable, nvidia };

/// "one", "portable" or "nvidia".
std::string_view to_string(LaneBuild build);

/// Throws `std::invalid_argument` naming the choices.
LaneBuild parse_lane_build(std::string_view name);

unsigned lane_count(LaneBuild build);

/// The builds that a device can run, fastest first. Never empty.
std::vector<LaneBuild> lane_builds(const opencl::DeviceInfo& device);

} // namespace zugwarp::device

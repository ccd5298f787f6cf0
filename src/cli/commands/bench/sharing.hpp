// What makes one user's results comparable with another's.
#pragma once

#include "cli/terminal/output.hpp"
#include "device/runtime/lanes.hpp"

namespace zugwarp::cli {

/// The version, the network, the date and the system.
Json circumstances(const std::string& network_file);

/// Runs the self-test, and returns the names of the checks that fail.
Json failed_checks(const opencl::DeviceInfo& info, device::LaneBuild lanes);

/// A row of the table in docs/devices.md for each of the report's devices, which have `failed_checks` or an `error`.
std::string markdown_rows(const Json& report);

} // namespace zugwarp::cli

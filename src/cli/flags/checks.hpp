// The full self-test, as `selftest` and `bench` run it.
#pragma once

#include "device/checks/selftest.hpp"

namespace zugwarp::cli {

/// Renews the build's verdicts. A driver that rejects the build or crashes is a failed check, and throws nothing.
std::vector<device::CheckResult> run_checks(const opencl::DeviceInfo& info, device::LaneBuild lanes);

} // namespace zugwarp::cli

// The side of the ranks other than 0: they search what they are sent, and know nothing of the file.
#pragma once

#include "analysis/pipeline.hpp"
#include "cluster/ranks.hpp"

namespace zugwarp::analysis {

/// Works for rank 0's `Dispatcher`, which gets a description of each device, until it can throw `cluster::Ended`.
[[noreturn]] void serve(cluster::Ranks& ranks, std::span<const opencl::DeviceInfo> devices,
                        std::span<const std::string> descriptions, SearchPlan& plan, const LaneChooser& choose_lanes);

} // namespace zugwarp::analysis

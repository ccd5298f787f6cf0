// zugwarp bench --profile: the cycles that each stage of a node takes.
#pragma once

#include "cli/terminal/output.hpp"
#include "device/search/searcher.hpp"

namespace zugwarp::cli {

/// Searches with one worker, and with a team for `time`, in a build with timers. Prints a table, and returns the same
/// for JSON.
Json profile_stages(const opencl::DeviceInfo& info, device::LaneBuild lanes, const nnue::Network& network,
                    const device::Resources& team, Clock::duration time, const Output& output);

} // namespace zugwarp::cli

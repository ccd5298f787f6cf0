// Chooses devices, their lane builds, the network and the tablebases, as the command line does.
#pragma once

#include "device/runtime/lanes.hpp"
#include "nnue/network.hpp"
#include "syzygy/tablebases.hpp"

#include <optional>
#include <stop_token>
#include <string>

namespace zugwarp::python {

struct Hardware {
    /// Makes a device's first build in a child process. This process's own program is Python, which cannot.
    std::string program;
    std::string device;
    std::string network_file;                ///< Empty for the built-in network.
    std::optional<device::LaneBuild> forced; ///< Is used without a preflight.
    std::vector<std::string> remarks;        ///< On the lane builds that were passed over.
    std::shared_ptr<const syzygy::Tablebases> tablebases = syzygy::Tablebases::built_in();

    /// Those, and the tables that were left out, since the last call.
    std::vector<std::string> take_remarks();

    /// One, unless the choice is "all" or a list.
    [[nodiscard]] std::vector<opencl::DeviceInfo> devices() const;

    /// The fastest build that passes its preflight. Throws an `opencl::Error` if none does, or after a stop.
    device::LaneBuild choose_lanes(const opencl::DeviceInfo& info, const std::stop_token& stop);
};

/// Throws `std::invalid_argument` if the file is no network.
nnue::Network read_network(const std::string& file);

} // namespace zugwarp::python

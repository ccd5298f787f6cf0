// What the options ask of the devices.
#pragma once

#include "engine/settings.hpp"
#include "engine/team/messages.hpp"

namespace zugwarp::engine {

struct DeviceRequest {
    std::string choice; ///< As `opencl::choose_devices` takes it.
    device::Resources resources;
    std::shared_ptr<const nnue::Network> network; ///< Null for the built-in one.
    device::Method method = device::Method::alpha_beta;
    syzygy::Use tablebases{};
    bool has_peers = false;             ///< Other ranks search too...
    std::vector<OptionValue> options{}; ///< ...and make their own requests from these.
    bool takes_one = false;             ///< Of several devices that the choice names, the first.

    bool operator==(const DeviceRequest&) const = default;
};

DeviceRequest device_request(const Settings& settings, bool has_peers);

const nnue::Network& network_of(const DeviceRequest& request);

/// Entries hold a network's scores, so only devices with the same one may share them.
std::uint32_t network_checksum(const DeviceRequest& request);

} // namespace zugwarp::engine

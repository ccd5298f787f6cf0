// Networks as the kernels read them.
#pragma once

#include "device/network.hpp"

namespace zugwarp::device {

/// The greatest width among the networks.
unsigned packed_width(std::span<const Network> networks);

/// The networks one after another, in the layout of kernels/nnue/network.cl, padded to `packed_width`.
std::vector<std::byte> pack_networks(std::span<const Network> networks);

} // namespace zugwarp::device

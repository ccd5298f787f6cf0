// Networks as the kernels read them.
#pragma once

#include "device/network.hpp"

namespace zugwarp::device {

/// The smallest shape that holds each of some networks.
struct PackedShape {
    explicit PackedShape(std::span<const Network> networks);

    unsigned width;
    unsigned zones;
};

/// The networks one after another, in the layout of kernels/nnue/network.cl, padded to their `PackedShape`.
std::vector<std::byte> pack_networks(std::span<const Network> networks);

} // namespace zugwarp::device

// The network that the program ships with.
#pragma once

#include "nnue/network.hpp"

namespace zugwarp::nnue {

const Network& default_network();

/// The file that it is read from.
std::span<const std::byte> default_network_bytes();

} // namespace zugwarp::nnue

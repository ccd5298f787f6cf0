// Networks as the kernels read them.
#pragma once

#include "nnue/network.hpp"

#include <string>

namespace zugwarp::nnue {

/// The definitions that fit a program to the network. Networks with the same ones can share a program.
std::string network_defines(const Network& network);

/// The network in the layout of kernels/nnue/weights.cl, for a worker of so many lanes.
std::vector<std::uint32_t> pack_network(const Network& network, unsigned lanes);

} // namespace zugwarp::nnue

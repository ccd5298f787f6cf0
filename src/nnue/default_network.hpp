// The network that the program ships with.
#pragma once

#include "nnue/network.hpp"

namespace zugwarp::nnue {

const Network& default_network();

/// The one in that file, or the default one if the name is empty. Throws as `load_network` does.
Network chosen_network(const std::string& file);

/// The file that the default one is read from.
std::span<const std::byte> default_network_bytes();

} // namespace zugwarp::nnue

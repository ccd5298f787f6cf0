// The network that the program ships with.
#pragma once

#include "device/network.hpp"

namespace zugwarp::device {

const Network& default_network();

} // namespace zugwarp::device

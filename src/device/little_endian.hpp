// For the code of networks, which names these without their folder.
#pragma once

#include "io/little_endian.hpp"

namespace zugwarp::device {

using io::put;
using io::take;

} // namespace zugwarp::device

// For the code of networks, which names the checksum without its folder.
#pragma once

#include "io/crc32.hpp"

namespace zugwarp::device {

using io::crc32;

} // namespace zugwarp::device

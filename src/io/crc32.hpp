// The checksum of Zugwarp's files: CRC-32 as zlib computes it.
#pragma once

#include <cstdint>
#include <span>

namespace zugwarp::io {

/// To go on from earlier bytes, pass their checksum as `so_far`.
std::uint32_t crc32(std::span<const std::byte> bytes, std::uint32_t so_far = 0);

} // namespace zugwarp::io

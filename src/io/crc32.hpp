// The checksum of Zugwarp's files.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <span>

namespace zugwarp::io {

/// To go on from earlier bytes, pass their checksum as `so_far`.
inline std::uint32_t crc32(std::span<const std::byte> bytes, std::uint32_t so_far = 0)
{
    // zlib takes a null pointer as a request to start again.
    return bytes.empty() ? so_far : crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace zugwarp::io

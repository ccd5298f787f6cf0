#include "io/crc32.hpp"

#include <array>

namespace zugwarp::io {
namespace {

constexpr std::uint32_t reversed_polynomial = 0xEDB88320;

constexpr auto remainders = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t remainder = byte;
        for (int bit = 0; bit < 8; ++bit)
            remainder = (remainder >> 1) ^ ((remainder & 1) * reversed_polynomial);
        table[byte] = remainder;
    }
    return table;
}();

} // namespace

std::uint32_t crc32(std::span<const std::byte> bytes, std::uint32_t so_far)
{
    std::uint32_t remainder = ~so_far;
    for (const std::byte byte : bytes)
        remainder = (remainder >> 8) ^ remainders[(remainder ^ std::to_integer<std::uint32_t>(byte)) & 0xFF];
    return ~remainder;
}

} // namespace zugwarp::io

// The integers of Zugwarp's files, which are little-endian on every computer.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace zugwarp::io {

/// Removes one integer from the front of `bytes`.
template <std::integral Integer>
Integer take(std::span<const std::byte>& bytes)
{
    if (bytes.size() < sizeof(Integer))
        throw std::out_of_range("read past the end of the data");
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < sizeof(Integer); ++i)
        value |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
    bytes = bytes.subspan(sizeof(Integer));
    return static_cast<Integer>(value);
}

/// Appends the low bytes of `value`, as many as `Integer` has.
template <std::integral Integer>
void put(std::vector<std::byte>& bytes, std::integral auto value)
{
    for (std::size_t i = 0; i < sizeof(Integer); ++i)
        bytes.push_back(static_cast<std::byte>(static_cast<std::uint64_t>(value) >> (8 * i)));
}

} // namespace zugwarp::io

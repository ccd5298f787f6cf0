// Values as the bytes of a message, the same on every computer.
//
// An integer takes a byte for each 7 bits that it needs, and a list starts with its length. A struct is its `fields`.
#pragma once

#include "chess/types.hpp"
#include "cluster/transport.hpp"

#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>

namespace zugwarp::cluster {

/// To send a struct, specialise this with a tuple of pointers to its members.
template <typename Struct>
inline constexpr auto fields = nullptr;

template <>
inline constexpr auto fields<chess::Move> = std::tuple(&chess::Move::from, &chess::Move::to, &chess::Move::promotion);

namespace wire {

template <typename Value>
concept Optional = requires(Value value)
{
    value.has_value();
};

template <typename Value>
concept List = requires(Value value)
{
    value.resize(0);
};

[[noreturn]] inline void reject()
{
    throw Error("a rank sent a message that makes no sense");
}

template <typename Value>
void put(Bytes& bytes, const Value& value)
{
    if constexpr (std::is_enum_v<Value>) {
        put(bytes, static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_same_v<Value, char>) { // Whether it has a sign depends on the computer.
        put(bytes, static_cast<unsigned char>(value));
    } else if constexpr (std::is_unsigned_v<Value>) {
        std::uint64_t rest = value;
        for (; rest >= 0x80; rest >>= 7U)
            bytes.push_back(static_cast<std::byte>(rest | 0x80U));
        bytes.push_back(static_cast<std::byte>(rest));
    } else if constexpr (std::is_integral_v<Value>) { // The sign goes in the lowest bit, so that -1 is short too.
        const auto doubled = static_cast<std::uint64_t>(value) << 1U;
        put(bytes, value < 0 ? ~doubled : doubled);
    } else if constexpr (Optional<Value>) {
        put(bytes, value.has_value());
        if (value)
            put(bytes, *value);
    } else if constexpr (List<Value>) {
        put(bytes, value.size());
        for (const auto& item : value)
            put(bytes, item);
    } else {
        std::apply([&](auto... members) { (put(bytes, value.*members), ...); }, fields<Value>);
    }
}

inline std::uint64_t take_number(std::span<const std::byte>& bytes)
{
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = std::to_integer<std::uint64_t>(bytes.front());
        bytes = bytes.subspan(1);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80)
            return number;
    }
    reject();
}

template <typename Value>
void take(std::span<const std::byte>& bytes, Value& value)
{
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, char> || std::is_unsigned_v<Value>) {
        value = static_cast<Value>(take_number(bytes));
    } else if constexpr (std::is_integral_v<Value>) {
        const std::uint64_t number = take_number(bytes);
        value = static_cast<Value>((number & 1U) != 0 ? ~(number >> 1U) : number >> 1U);
    } else if constexpr (Optional<Value>) {
        if (take_number(bytes) != 0)
            take(bytes, value.emplace());
    } else if constexpr (List<Value>) {
        const std::uint64_t length = take_number(bytes);
        if (length > bytes.size()) // An item has a byte at least.
            reject();
        value.resize(length);
        for (auto& item : value)
            take(bytes, item);
    } else {
        std::apply([&](auto... members) { (take(bytes, value.*members), ...); }, fields<Value>);
    }
}

} // namespace wire

template <typename Value>
Bytes pack(const Value& value)
{
    Bytes bytes;
    wire::put(bytes, value);
    return bytes;
}

/// Throws an `Error` if the bytes are too few or too many.
template <typename Value>
Value unpack(std::span<const std::byte> bytes)
{
    Value value{};
    wire::take(bytes, value);
    if (!bytes.empty())
        wire::reject();
    return value;
}

} // namespace zugwarp::cluster

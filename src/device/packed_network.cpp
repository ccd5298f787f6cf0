#include "device/packed_network.hpp"

#include "device/little_endian.hpp"
#include "zugwarp/shared/encoding.h"

#include <algorithm>

namespace zugwarp::device {
namespace {

/// Two numbers to a word, the low one with `offset` added, and zeros up to `width`.
void put_pairs(std::vector<std::byte>& bytes, std::span<const std::int16_t> numbers, unsigned width, int offset)
{
    for (std::size_t i = 0; i < width; i += 2)
        put<std::uint32_t>(bytes, offset + (i < numbers.size() ? numbers[i] + numbers[i + 1] * 0x10000 : 0));
}

void put_rows(std::vector<std::byte>& bytes, const Network& network, PackedShape shape)
{
    for (std::size_t zone = 0; zone < shape.zones; ++zone) {
        const unsigned empty_rows = (zone == 0 ? shared::MAN_CODES : shared::ZONE_ROWS) - Network::features;
        for (unsigned row = 0; row < empty_rows; ++row)
            put_pairs(bytes, {}, shape.width, 0);
        const std::size_t first = zone % network.zones * Network::features;
        for (std::size_t row = first; row < first + Network::features; ++row)
            put_pairs(bytes, std::span(network.feature_weights).subspan(row * network.width, network.width),
                      shape.width, 0);
    }
}

void put_network(std::vector<std::byte>& bytes, const Network& network, PackedShape shape)
{
    const unsigned width = shape.width;
    put_rows(bytes, network, shape);
    put_pairs(bytes, network.feature_biases, width, 0x8000);

    const auto own_bucket = [&](std::size_t bucket) { return bucket * network.buckets / shared::OUTPUT_BUCKETS; };
    for (std::size_t bucket = 0; bucket < shared::OUTPUT_BUCKETS; ++bucket)
        for (std::size_t half = 0; half < 2; ++half)
            for (std::size_t i = 0; i < width; ++i)
                put<std::int8_t>(bytes,
                                 i < network.width
                                     ? network.output_weights[(own_bucket(bucket) * 2 + half) * network.width + i]
                                     : 0);
    for (std::size_t bucket = 0; bucket < shared::SLOTS; ++bucket)
        put<std::int32_t>(bytes, bucket < shared::OUTPUT_BUCKETS ? network.output_biases[own_bucket(bucket)] : 0);
}

} // namespace

PackedShape::PackedShape(std::span<const Network> networks)
    : width(std::ranges::max_element(networks, {}, &Network::width)->width),
      zones(std::ranges::max_element(networks, {}, &Network::zones)->zones)
{
}

std::vector<std::byte> pack_networks(std::span<const Network> networks)
{
    std::vector<std::byte> bytes;
    for (const auto& network : networks)
        put_network(bytes, network, PackedShape(networks));
    return bytes;
}

} // namespace zugwarp::device

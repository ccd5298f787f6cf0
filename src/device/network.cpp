#include "device/network.hpp"

#include "device/crc32.hpp"
#include "device/little_endian.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <string_view>

namespace zugwarp::device {
namespace {

constexpr std::string_view magic = "ZUGWNNUE";
constexpr std::uint32_t format_version = 2;
constexpr std::size_t max_header_size = magic.size() + 4 * sizeof(std::uint32_t);
constexpr std::size_t checksum_size = sizeof(std::uint32_t);
constexpr unsigned width_step = 256;
constexpr unsigned max_width = 2048;
constexpr unsigned max_buckets = 8;
constexpr unsigned max_zones = 4;
constexpr int max_feature_weight = 990; // 32 men and a bias then fit 16 bits.

constexpr std::size_t body_size(std::size_t width, std::size_t buckets, std::size_t zones)
{
    return (zones * Network::features + 1) * width * sizeof(std::int16_t) +
           buckets * (2 * width * sizeof(std::int8_t) + sizeof(std::int32_t)) + checksum_size;
}

std::uint32_t take_field(std::span<const std::byte>& bytes)
{
    if (bytes.size() < sizeof(std::uint32_t))
        throw std::runtime_error("wrong length: the header is cut short");
    return take<std::uint32_t>(bytes);
}

/// A network with a shape and no weights yet.
Network take_header(std::span<const std::byte>& bytes)
{
    if (bytes.size() < magic.size() || !std::ranges::equal(bytes.first(magic.size()), std::as_bytes(std::span(magic))))
        throw std::runtime_error("not a Zugwarp network");
    bytes = bytes.subspan(magic.size());
    const auto version = take_field(bytes);
    if (version == 0 || version > format_version)
        throw std::runtime_error(fmt::format("network version {} is {} than this program's version {}", version,
                                             version > format_version ? "newer" : "older", format_version));
    Network network;
    network.width = take_field(bytes);
    network.buckets = take_field(bytes);
    network.zones = version == 1 ? 1 : take_field(bytes);
    if (network.width == 0 || network.width % width_step != 0 || network.width > max_width)
        throw std::runtime_error(
            fmt::format("bad shape: width {} is not a multiple of {} up to {}", network.width, width_step, max_width));
    if (!std::has_single_bit(network.buckets) || network.buckets > max_buckets)
        throw std::runtime_error(fmt::format("bad shape: {} buckets instead of 1, 2, 4 or 8", network.buckets));
    if (network.zones != 1 && network.zones != max_zones)
        throw std::runtime_error(fmt::format("bad shape: {} zones instead of 1 or {}", network.zones, max_zones));
    return network;
}

template <std::integral Integer>
std::vector<Integer> take_array(std::span<const std::byte>& bytes, std::size_t count)
{
    std::vector<Integer> values(count);
    for (Integer& value : values)
        value = take<Integer>(bytes);
    return values;
}

void check_range(std::span<const std::int16_t> values, std::string_view kind)
{
    for (const int value : values)
        if (value < -max_feature_weight || value > max_feature_weight)
            throw std::runtime_error(fmt::format("a feature {} of {} is beyond the limit of {}, so sums could overflow",
                                                 kind, value, max_feature_weight));
}

} // namespace

Network parse_network(std::span<const std::byte> bytes)
{
    auto body = bytes;
    Network network = take_header(body);
    const std::size_t width = network.width;
    if (const std::size_t size = body_size(width, network.buckets, network.zones); body.size() != size)
        throw std::runtime_error(fmt::format("wrong length: {} than the {} bytes that its shape needs",
                                             body.size() < size ? "shorter" : "longer",
                                             bytes.size() - body.size() + size));
    auto checksum = bytes.last(checksum_size);
    if (take<std::uint32_t>(checksum) != crc32(bytes.first(bytes.size() - checksum_size)))
        throw std::runtime_error("the checksum does not match: the network is damaged");

    network.feature_weights = take_array<std::int16_t>(body, Network::features * width * network.zones);
    network.feature_biases = take_array<std::int16_t>(body, width);
    network.output_weights = take_array<std::int8_t>(body, 2 * width * network.buckets);
    network.output_biases = take_array<std::int32_t>(body, network.buckets);
    check_range(network.feature_weights, "weight");
    check_range(network.feature_biases, "bias");
    return network;
}

Network load_network(const std::filesystem::path& path)
{
    try {
        // One byte more than any network is enough to refuse a huge file without reading it all.
        std::vector<char> data(max_header_size + body_size(max_width, max_buckets, max_zones) + 1);
        std::ifstream file(path, std::ios::binary);
        if (!file || std::filesystem::is_directory(path))
            throw std::runtime_error(std::filesystem::exists(path) ? "cannot be read as a file" : "no such file");
        file.read(data.data(), std::ssize(data));
        data.resize(static_cast<std::size_t>(file.gcount()));
        return parse_network(std::as_bytes(std::span(data)));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

} // namespace zugwarp::device

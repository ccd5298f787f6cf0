#include "nnue/network.hpp"

#include "io/crc32.hpp"
#include "io/little_endian.hpp"
#include "io/stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>

namespace zugwarp::nnue {
namespace {

using namespace shared;
using io::crc32;
using io::take;

constexpr std::string_view magic = "ZUGWNNUE";
constexpr std::uint32_t format_version = 3;
constexpr std::size_t checksum_size = sizeof(std::uint32_t);
constexpr std::size_t largest_file = 64 << 20; // Above what any shape needs.

/// Calls `visit` with each array of the file in turn, and the length that the network's shape gives it.
void for_each_array(Network& network, auto visit)
{
    const std::size_t width = network.shape.width;
    const std::size_t buckets = network.shape.buckets;
    const std::size_t hidden = network.shape.hidden;
    if (hidden == 0) {
        visit(network.feature_weights, width * network.shape.zones * FEATURES);
        visit(network.feature_biases, width);
        visit(network.square_weights, buckets * 2 * width);
    } else {
        visit(network.feature_bytes, width * network.shape.zones * FEATURES);
        visit(network.feature_biases, width);
        visit(network.context_weights, hidden * CONTEXTS * CONTEXT_STATES * FEATURES);
        visit(network.hidden_weights, buckets * hidden * width);
        visit(network.hidden_biases, buckets * hidden);
        visit(network.second_weights, buckets * SECOND_HIDDEN * 2 * hidden);
        visit(network.second_biases, buckets * SECOND_HIDDEN);
        visit(network.direct_weights, buckets * hidden);
        visit(network.output_weights, buckets * SECOND_HIDDEN);
    }
    visit(network.output_biases, buckets);
}

std::uint32_t take_field(std::span<const std::byte>& bytes)
{
    if (bytes.size() < sizeof(std::uint32_t))
        throw std::runtime_error("wrong length: the header is cut short");
    return take<std::uint32_t>(bytes);
}

void check_shape(const Shape& shape)
{
    if (shape.width == 0 || shape.width % WIDTH_STEP != 0 || shape.width > MAX_WIDTH)
        throw std::runtime_error(
            fmt::format("bad shape: width {} is not a multiple of {} up to {}", shape.width, +WIDTH_STEP, +MAX_WIDTH));
    if (!std::has_single_bit(shape.buckets) || shape.buckets > MAX_BUCKETS)
        throw std::runtime_error(fmt::format("bad shape: {} buckets instead of 1, 2, 4 or 8", shape.buckets));
    if (!std::has_single_bit(shape.zones) || shape.zones == 2 || shape.zones > MAX_ZONES)
        throw std::runtime_error(fmt::format("bad shape: {} zones instead of 1, 4, 8 or 16", shape.zones));
    if (shape.hidden != 0 && shape.hidden != MAX_HIDDEN / 2 && shape.hidden != MAX_HIDDEN)
        throw std::runtime_error(fmt::format("bad shape: {} hidden neurons instead of 0, 16 or 32", shape.hidden));
}

Shape take_header(std::span<const std::byte>& bytes)
{
    if (bytes.size() < magic.size() || !std::ranges::equal(bytes.first(magic.size()), std::as_bytes(std::span(magic))))
        throw std::runtime_error("not a Zugwarp network");
    bytes = bytes.subspan(magic.size());
    const auto version = take_field(bytes);
    if (version == 0 || version > format_version)
        throw std::runtime_error(fmt::format("network version {} is {} than this program's version {}", version,
                                             version > format_version ? "newer" : "older", format_version));
    Shape shape{};
    shape.width = take_field(bytes);
    shape.buckets = take_field(bytes);
    shape.zones = version >= 2 ? take_field(bytes) : 1;
    shape.hidden = version >= 3 ? take_field(bytes) : 0;
    check_shape(shape);
    return shape;
}

void check_range(std::span<const std::int16_t> values, std::string_view kind, int limit)
{
    for (const int value : values)
        if (value < -limit || value > limit)
            throw std::runtime_error(
                fmt::format("a {} of {} is beyond the limit of {}, so sums could overflow", kind, value, limit));
}

} // namespace

Network parse_network(std::span<const std::byte> bytes)
{
    auto body = bytes;
    Network network;
    network.shape = take_header(body);
    std::size_t size = checksum_size;
    for_each_array(network, [&](auto& values, std::size_t count) { size += count * sizeof values[0]; });
    if (body.size() != size)
        throw std::runtime_error(fmt::format("wrong length: {} than the {} bytes that its shape needs",
                                             body.size() < size ? "shorter" : "longer",
                                             bytes.size() - body.size() + size));
    auto checksum = bytes.last(checksum_size);
    if (take<std::uint32_t>(checksum) != crc32(bytes.first(bytes.size() - checksum_size)))
        throw std::runtime_error("the checksum does not match: the network is damaged");

    static_assert(std::endian::native == std::endian::little);
    for_each_array(network, [&](auto& values, std::size_t count) {
        values.resize(count);
        std::memcpy(values.data(), body.data(), std::span(values).size_bytes());
        body = body.subspan(std::span(values).size_bytes());
    });
    check_range(network.feature_weights, "feature weight", MAX_FEATURE_WEIGHT);
    check_range(network.feature_biases, "feature bias", MAX_FEATURE_WEIGHT);
    check_range(network.context_weights, "context weight", MAX_CONTEXT_WEIGHT);
    return network;
}

Network load_network(const std::filesystem::path& path)
try {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored))
        throw std::runtime_error("no such file");
    // This is enough to refuse a huge file without reading it all.
    return parse_network(std::as_bytes(std::span(io::Stream::of_file(path).peek(largest_file))));
} catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
}

} // namespace zugwarp::nnue

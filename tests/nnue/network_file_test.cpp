#include "io/crc32.hpp"
#include "nnue/network.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

using namespace zugwarp::nnue;
using namespace zugwarp::testing;
using Catch::Matchers::ContainsSubstring;
using zugwarp::io::crc32;

namespace {

constexpr std::size_t version_at = 8, width_at = 12, buckets_at = 16, weights_at = 20;
constexpr std::size_t biases_at = weights_at + 768 * 256 * 2;

std::span<const std::byte> as_bytes(const std::string& text)
{
    return std::as_bytes(std::span(text));
}

void overwrite(std::string& file, std::size_t offset, std::size_t size, std::uint32_t value)
{
    for (std::size_t i = 0; i < size; ++i)
        file[offset + i] = static_cast<char>(value >> (8 * i));
}

/// The sample network with a 16-bit field changed, and a checksum to match.
Network parse_edited(std::size_t offset, int value)
{
    std::string file = read_file(data_file("v1.znn"));
    overwrite(file, offset, 2, value);
    overwrite(file, file.size() - 4, 4, crc32(as_bytes(file).first(file.size() - 4)));
    return parse_network(as_bytes(file));
}

} // namespace

TEST_CASE("CRC-32 gives the standard check value, whole or in parts", "[network]")
{
    CHECK(crc32(as_bytes("123456789")) == 0xCBF43926);
    CHECK(crc32(as_bytes("6789"), crc32(as_bytes("12345"))) == 0xCBF43926);
}

TEST_CASE("A version 1 network written by the trainer still opens", "[network]")
{
    const Network network = load_network(data_file("v1.znn"));
    CHECK(network.shape.width == 256);
    CHECK(network.shape.buckets == 1);
    CHECK(network.feature_weights.at(4 * 128 * 256) == 18); // Our queen, for the first neuron.
    CHECK(network.feature_weights.at((4 * 128 + 64) * 256) == -18);
    CHECK(network.feature_biases.at(0) == 128);
    CHECK(network.square_weights.at(256) == -127);
    CHECK(network.output_biases == std::vector{0});
}

TEST_CASE("A version 2 network written by the trainer still opens", "[network]")
{
    const Network network = load_network(data_file("v2.znn"));
    const Network alike = load_network(data_file("v1.znn"));
    REQUIRE(network.shape.zones == 4);
    for (std::size_t zone = 0; zone < network.shape.zones; ++zone) // Our queen is worth more in each.
        CHECK(network.feature_weights.at((zone * 768 + 4 * 128) * 256) == 18 + static_cast<int>(zone));
    CHECK(network.feature_biases == alike.feature_biases);
    CHECK(network.square_weights == alike.square_weights);
}

TEST_CASE("A version 3 network written by the trainer still opens", "[network]")
{
    const Network network = load_network(data_file("v3.znn"));
    CHECK(network.shape.hidden == 16);
    CHECK(network.feature_bytes.size() == 768 * 256);
    CHECK(network.output_biases == std::vector{41250});
}

TEST_CASE("A network that cannot be played is refused with the reason", "[network]")
{
    CHECK_THROWS_WITH(parse_edited(0, 0), ContainsSubstring("not a Zugwarp network"));
    CHECK_THROWS_WITH(parse_edited(version_at, 4), ContainsSubstring("version 4 is newer"));
    CHECK_THROWS_WITH(parse_edited(version_at, 2), ContainsSubstring("zones instead of 1, 4, 8 or 16"));
    for (const int width : {0, 128, 2304})
        CHECK_THROWS_WITH(parse_edited(width_at, width), ContainsSubstring("bad shape"));
    for (const int buckets : {0, 3, 16})
        CHECK_THROWS_WITH(parse_edited(buckets_at, buckets), ContainsSubstring("bad shape"));
    CHECK_THROWS_WITH(parse_edited(width_at, 512), ContainsSubstring("wrong length"));
    CHECK_THROWS_WITH(parse_edited(weights_at, 991), ContainsSubstring("weight of 991"));
    CHECK_THROWS_WITH(parse_edited(biases_at, -991), ContainsSubstring("bias of -991"));
    CHECK(parse_edited(weights_at, -990).feature_weights.front() == -990);
    CHECK_THROWS_WITH(load_network(data_file("absent.znn")), ContainsSubstring("absent.znn: no such file"));
}

TEST_CASE("A network that is cut, padded or has a flipped bit is refused", "[network]")
{
    const std::string file = read_file(data_file("v1.znn"));
    for (std::size_t size = 0; size < 40; ++size)
        CHECK_THROWS_AS(parse_network(as_bytes(file.substr(0, size))), std::runtime_error);
    CHECK_THROWS_WITH(parse_network(as_bytes(file + '\0')), ContainsSubstring("wrong length"));

    std::mt19937 random(1);
    for (int trial = 0; trial < 20; ++trial) {
        std::string damaged = file;
        damaged[weights_at + random() % (file.size() - weights_at)] ^= static_cast<char>(1 << random() % 8);
        CHECK_THROWS_WITH(parse_network(as_bytes(damaged)), ContainsSubstring("checksum"));
    }
}

// The evaluation network and its file, whose format is in docs/formats.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace zugwarp::device {

struct Network {
    static constexpr unsigned features = 768;

    unsigned width = 0;                        ///< A multiple of 256, up to 2048.
    unsigned buckets = 0;                      ///< 1, 2, 4 or 8 output layers, chosen by the number of men.
    unsigned zones = 1;                        ///< 1 or 4 first layers, chosen by where a side's king stands.
    std::vector<std::int16_t> feature_weights; ///< [zone][feature][width]
    std::vector<std::int16_t> feature_biases;  ///< [width]
    std::vector<std::int8_t> output_weights;   ///< [bucket][side to move, other side][width]
    std::vector<std::int32_t> output_biases;   ///< [bucket]

    bool operator==(const Network&) const = default;
};

/// Both throw `std::runtime_error` with the reason if the data is not a whole, undamaged network.
Network parse_network(std::span<const std::byte> bytes);
Network load_network(const std::filesystem::path& path);

} // namespace zugwarp::device

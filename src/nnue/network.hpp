// The evaluation network and its file, whose format is in docs/formats.md.
#pragma once

#include "zugwarp/shared/network.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace zugwarp::nnue {

/// Arrays that its kind of network does not have are empty.
struct Network {
    shared::Shape shape{};
    std::vector<std::int16_t> feature_biases; ///< [width]
    std::vector<std::int32_t> output_biases;  ///< [bucket]

    // Of a shallow network:
    std::vector<std::int16_t> feature_weights; ///< [zone][feature][width]
    std::vector<std::int8_t> square_weights;   ///< [bucket][side to move, other side][width]

    // Of a deep one:
    std::vector<std::int8_t> feature_bytes;    ///< [zone][feature][width]
    std::vector<std::int16_t> context_weights; ///< [context][state][feature][hidden]
    std::vector<std::int8_t> hidden_weights;   ///< [bucket][hidden][side to move, other side][width / 2]
    std::vector<std::int32_t> hidden_biases;   ///< [bucket][hidden]
    std::vector<std::int8_t> second_weights;   ///< [bucket][second hidden][clipped, squared][hidden]
    std::vector<std::int32_t> second_biases;   ///< [bucket][second hidden]
    std::vector<std::int16_t> direct_weights;  ///< [bucket][hidden]
    std::vector<std::int16_t> output_weights;  ///< [bucket][second hidden]
};

/// Both throw `std::runtime_error` with the reason if the data is not a whole, undamaged network.
Network parse_network(std::span<const std::byte> bytes);
Network load_network(const std::filesystem::path& path);

} // namespace zugwarp::nnue

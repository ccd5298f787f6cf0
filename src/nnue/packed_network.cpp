#include "nnue/packed_network.hpp"

#include <fmt/core.h>

namespace zugwarp::nnue {
namespace {

using namespace shared;
using std::size_t;

constexpr std::uint32_t pair_offset = 0x8000;
constexpr size_t empty_codes = size_t{MAN_CODES} - FEATURES;

std::uint32_t pair(int low, int high)
{
    return static_cast<std::uint32_t>(low) + (static_cast<std::uint32_t>(high) << 16);
}

/// `byte` gives each of the four.
std::uint32_t word_of(auto byte)
{
    return (byte(0) & 0xFFU) | (byte(1) & 0xFFU) << 8 | (byte(2) & 0xFFU) << 16 | (byte(3) & 0xFFU) << 24;
}

template <typename Number>
std::span<const Number> row(const std::vector<Number>& table, size_t index, size_t length)
{
    return std::span(table).subspan(index * length, length);
}

/// Rows go on with zeros, up to the padded width.
int padded(const auto& numbers, size_t index)
{
    return index < numbers.size() ? numbers[index] : 0;
}

/// A *group* is the four sums that one word of a row's bytes adds to. A deep network's group holds the factors of two
/// products, so it takes two sums from each half of the width.
class Packer {
public:
    Packer(const Network& network, unsigned lanes)
        : network_(network), shape_(network.shape), groups_(padded_width(shape_.width) / 4),
          side_by_side_(lanes == 1 ? 8 : 1)
    {
    }

    std::vector<std::uint32_t> pack() &&
    {
        words_.reserve((shape_.zones * MAN_CODES * 2) * groups_);
        for (size_t i = 0; i < MAX_BUCKETS; ++i) {
            const size_t bucket = i * shape_.buckets / MAX_BUCKETS;
            shape_.hidden == 0 ? put_shallow_head(bucket) : put_deep_head(bucket);
            words_.push_back(network_.output_biases[bucket]);
            words_.resize((words_.size() + 31) / 32 * 32);
        }
        put_viewpoints();
        if (shape_.hidden == 0)
            put_shallow_sums(network_.feature_biases, pair_offset);
        else
            put_deep_biases_and_contexts();
        for (size_t zone = 0; zone < shape_.zones; ++zone)
            for (size_t man = 0; man < MAN_CODES; ++man)
                put_row(zone * FEATURES + man - empty_codes, man >= empty_codes ? shape_.width : 0);
        return std::move(words_);
    }

private:
    void put(size_t count, auto word)
    {
        const size_t first = words_.size();
        words_.resize(first + count);
        for (size_t i = 0; i < count; ++i)
            words_[first + i] = word(i);
    }

    /// Quads for `count` lanes, or for as many of a CPU's words side by side. `word` takes the lane and the index.
    void put_quads(size_t count, auto word)
    {
        put(4 * count, [&](size_t i) {
            return word(i / (4 * side_by_side_) * side_by_side_ + i % side_by_side_, i / side_by_side_ % 4);
        });
    }

    /// The opposite: the group that a lane finds at that index of its quad.
    [[nodiscard]] size_t group_at(size_t lane, size_t index) const
    {
        return (lane / side_by_side_ * 4 + index) * side_by_side_ + lane % side_by_side_;
    }

    static int factor(const auto& sums, size_t group, size_t index)
    {
        return 4 * group < sums.size() ? sums[index / 2 * sums.size() / 2 + 2 * group + index % 2] : 0;
    }

    void put_viewpoints()
    {
        for (const uint colour : {WHITE, BLACK}) {
            for (uint king = 0; king < 64; ++king) {
                const uint turn = turn_of(colour, king);
                const uint zone = zone_of(shape_.zones, square_of(king ^ turn));
                words_.insert(words_.end(), {turn * 0x10001, zone, (colour * shape_.zones + zone) * 2 + turn % 2, 0});
            }
        }
    }

    void put_shallow_sums(std::span<const std::int16_t> sums, std::uint32_t offset)
    {
        for (const size_t odd : {0, 1})
            put(groups_,
                [&](size_t i) { return pair(padded(sums, 4 * i + odd), padded(sums, 4 * i + odd + 2)) + offset; });
    }

    /// A width of 0 gives a row that weighs nothing.
    void put_row(size_t index, size_t width)
    {
        if (shape_.hidden == 0) {
            put_shallow_sums(row(network_.feature_weights, index, width), 0);
            return;
        }
        const auto weights = row(network_.feature_bytes, index, width);
        put(groups_, [&](size_t group) { return word_of([&](size_t i) { return factor(weights, group, i) + 128; }); });
    }

    void put_shallow_head(size_t bucket)
    {
        for (const size_t half : {0, 1}) {
            const auto weights = row(network_.square_weights, 2 * bucket + half, shape_.width);
            put(groups_,
                [&](size_t group) { return word_of([&](size_t i) { return padded(weights, 4 * group + i); }); });
        }
    }

    void put_deep_biases_and_contexts()
    {
        const auto& biases = network_.feature_biases;
        const auto odd = [&](size_t group) {
            return pair(factor(biases, group, 1), factor(biases, group, 3)) + pair_offset;
        };
        put(groups_, [&](size_t group) {
            return pair(factor(biases, group, 0), factor(biases, group, 2)) + pair_offset + (odd(group) << 8);
        });
        put(groups_, odd);
        constexpr size_t states = size_t{CONTEXTS} * CONTEXT_STATES;
        for (size_t i = 0; i < MAN_CODES * states; ++i) {
            const size_t man = i / states;
            const size_t index = man < empty_codes ? 0 : i % states * FEATURES + man - empty_codes;
            const auto weights = row(network_.context_weights, index, man < empty_codes ? 0 : shape_.hidden);
            const std::uint32_t offset = side_by_side_ == 1 && i % states < CONTEXT_STATES ? pair_offset : 0;
            put(shape_.hidden / 2,
                [&](size_t j) { return pair(padded(weights, 2 * j), padded(weights, 2 * j + 1)) + offset; });
        }
    }

    void put_hidden_weights(size_t bucket, size_t half, size_t first_neuron)
    {
        put_quads(groups_ / 4, [&](size_t lane, size_t index) {
            const size_t neuron = bucket * shape_.hidden + first_neuron + index / 2;
            const auto weights = row(network_.hidden_weights, 2 * neuron + half, shape_.width / 2);
            return word_of(
                [&](size_t i) { return padded(weights, 2 * group_at(lane, index % 2 * 2 + i / 2) + i % 2); });
        });
    }

    void put_deep_head(size_t bucket)
    {
        const size_t inputs = size_t{2} * shape_.hidden;
        for (const size_t half : {0, 1})
            for (size_t neuron = 0; neuron < shape_.hidden; neuron += 2)
                put_hidden_weights(bucket, half, neuron);
        for (size_t first = 0; first < inputs; first += 16)
            put_quads(SECOND_HIDDEN, [&](size_t neuron, size_t index) {
                const auto weights = row(network_.second_weights, bucket * SECOND_HIDDEN + neuron, inputs);
                return word_of([&](size_t i) { return weights[first + 4 * index + i]; });
            });
        const auto put_numbers = [&](const auto& table, size_t count) {
            put(count, [&](size_t i) { return table[bucket * count + i]; });
        };
        put_numbers(network_.second_biases, SECOND_HIDDEN);
        put_numbers(network_.output_weights, SECOND_HIDDEN);
        put_numbers(network_.hidden_biases, shape_.hidden);
        put_numbers(network_.hidden_biases, shape_.hidden);
        put_numbers(network_.direct_weights, shape_.hidden);
        put(shape_.hidden, [](size_t) { return 0; });
    }

    const Network& network_;
    Shape shape_;
    size_t groups_;
    size_t side_by_side_;
    std::vector<std::uint32_t> words_;
};

} // namespace

std::string network_defines(const Network& network)
{
    return fmt::format("-DNETWORK_WIDTH={} -DNETWORK_ZONES={} -DNETWORK_HIDDEN={}", padded_width(network.shape.width),
                       network.shape.zones, network.shape.hidden);
}

std::vector<std::uint32_t> pack_network(const Network& network, unsigned lanes)
{
    return Packer(network, lanes).pack();
}

} // namespace zugwarp::nnue

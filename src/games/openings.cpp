#include "games/openings.hpp"

namespace zugwarp::games {
namespace {

/// SplitMix64's step: a permutation in which every input bit reaches every output bit.
std::uint64_t scramble(std::uint64_t bits)
{
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace

std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index)
{
    return scramble(scramble(seed) + index);
}

Openings::Openings(std::uint64_t seed, std::vector<chess::Position> book) : seed_(seed), book_(std::move(book))
{
    // Not std::shuffle, whose order differs between standard libraries.
    for (std::size_t left = book_.size(); left > 1; --left)
        std::swap(book_[left - 1], book_[derive_seed(seed, left) % left]);
}

device::GameOrder Openings::operator[](std::uint64_t index) const
{
    device::GameOrder order;
    order.seed = derive_seed(seed_, index);
    if (book_.empty())
        order.random_plies = random_plies(index);
    else
        order.start = book_[index % book_.size()];
    return order;
}

std::optional<std::uint64_t> Openings::size() const
{
    return book_.empty() ? std::nullopt : std::optional<std::uint64_t>(book_.size());
}

} // namespace zugwarp::games

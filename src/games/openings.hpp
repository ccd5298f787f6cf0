// Where games begin: a few random plies, or a position from a book.
#pragma once

#include "device/games/games.hpp"

namespace zugwarp::games {

/// An unrelated seed for each `index`, the same on every computer.
std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index);

class Openings {
public:
    /// The book is shuffled by the seed. Without one, openings are 8 or 9 random plies from the start position.
    explicit Openings(std::uint64_t seed, std::vector<chess::Position> book = {});

    /// An order with everything but its id and players. A book starts again when it runs out.
    [[nodiscard]] device::GameOrder operator[](std::uint64_t index) const;

    /// How many different openings there are; nothing if there is no end to them.
    [[nodiscard]] std::optional<std::uint64_t> size() const;

    /// So that each side is as often the first to move with a search.
    static constexpr unsigned random_plies(std::uint64_t index) { return 8 + index % 2; }

private:
    std::uint64_t seed_;
    std::vector<chess::Position> book_;
};

} // namespace zugwarp::games

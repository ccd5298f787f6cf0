// The sides of a match, and the NAME=VALUE settings that describe them.
#pragma once

#include "device/games/games.hpp"

#include <string>

namespace zugwarp::games {

using Tunables = std::span<const device::Tunable>;

struct Side {
    std::string network; ///< A file; empty for the built-in network.
    device::Player player;
    std::string checkout{}; ///< A copy of the project's source; empty for the built-in kernels.
};

constexpr bool is_switch(const device::Tunable& tunable)
{
    return tunable.lowest == 0 && tunable.highest == 1;
}

/// The index of the tunable with this name, in any case. Throws `std::invalid_argument` if there is none.
std::size_t find_tunable(Tunables tunables, std::string_view name);

/// A player's value for every tunable.
std::vector<int> full_tuning(const device::Player& player, Tunables tunables);

/// `side` changed by settings such as "nodes=1000,RFP_MARGIN=80". The names are `network`, `checkout`, `search`,
/// `workers`, `hash` (MiB), `syzygy-men`, `nodes`, `move-time` (milliseconds), `teams`, `outbox`, `outbox-depth`,
/// `delay` (milliseconds) and the tunables'. Throws `std::invalid_argument` naming a bad one.
Side with_settings(Side side, std::string_view settings, Tunables tunables);

/// The setup that a group of sides needs to play each other.
class Roster {
public:
    /// Loads the side's network unless another side has it with the same kernels, and returns its player for `setup()`.
    device::Player enrol(const Side& side);

    [[nodiscard]] const device::GamesSetup& setup() const { return setup_; }

private:
    std::vector<std::pair<std::string, std::string>> programs_; ///< Each network's file and checkout.
    device::GamesSetup setup_;
};

} // namespace zugwarp::games

// What ends a search.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace zugwarp {

struct PlayerClock {
    std::optional<std::chrono::milliseconds> remaining; ///< 0 or less means "move now".
    std::chrono::milliseconds increment{};              ///< Arrives after the move.
};

/// The first limit to be reached ends the search. With none, it runs until it is stopped or can go no deeper.
struct Limits {
    std::optional<unsigned> depth;
    std::optional<std::uint64_t> nodes; ///< For all workers together.
    std::optional<unsigned> mate;       ///< Ends at a mate in this many moves or fewer.
    std::optional<std::chrono::milliseconds> move_time;

    PlayerClock white;
    PlayerClock black;
    unsigned moves_to_go = 0; ///< Until the clocks are refilled; 0 if they never are.

    /// The moves to choose among. Illegal ones are ignored, and if none is left every move is searched.
    std::vector<std::string> root_moves;

    bool infinite = false; ///< Ignores time, and keeps the best move back until `Engine::stop`.
    bool ponder = false;   ///< The same, until `Engine::ponder_hit` starts the clock.
};

} // namespace zugwarp

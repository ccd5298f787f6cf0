// Plays through a game that has been read, variations included.
#pragma once

#include "chess/pgn_reader.hpp"
#include "chess/position.hpp"

namespace zugwarp::chess {

struct MainLine {
    static constexpr std::size_t most_plies = 20'000; ///< More than the rules allow.

    Position start;
    std::vector<std::optional<Move>> moves; ///< Nothing for a null move.
    bool is_chess960 = false;
};

/// Rewrites the game as other programs expect it: moves in SAN, with their plies; no variation without a move; and
/// the tags that its start needs. Sets the game's `fault` if it is of another variant or cannot be played.
MainLine replay(PgnText& game, std::vector<LineNote>& remarks);

} // namespace zugwarp::chess

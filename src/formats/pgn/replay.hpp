// Plays through a game that has been read, variations included.
#pragma once

#include "chess/position.hpp"
#include "formats/pgn/reader.hpp"

namespace zugwarp::formats {

struct MainLine {
    static constexpr std::size_t most_plies = 20'000; ///< More than the rules allow.

    chess::Position start;
    std::vector<std::optional<chess::Move>> moves; ///< Nothing for a null move.
    bool is_chess960 = false;
};

/// Rewrites the game as other programs expect it: moves in SAN, with their plies; no variation without a move; and
/// the tags that its start needs. Sets the game's `fault` if it is of another variant, cannot be played, or disagrees
/// with its move numbers.
MainLine replay(PgnText& game, std::vector<io::LineNote>& remarks);

} // namespace zugwarp::formats

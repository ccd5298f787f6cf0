// Games of the arena and of self-play as PGN.
#pragma once

#include "games/pairs.hpp"

#include <string>

namespace zugwarp::games {

/// Both games, as rounds `round`.1 and `round`.2, with the mover's score in pawns after each searched move.
std::string transcribe(const PlayedPair& pair, std::uint64_t round, const std::string& first,
                       const std::string& second);

/// The same for a game from the start position.
std::string transcribe(const device::PlayedGame& played, unsigned random_plies, std::uint64_t round);

} // namespace zugwarp::games

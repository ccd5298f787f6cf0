// Positions to begin games from, of kinds that the usual openings seldom lead to.
#pragma once

#include "chess/position.hpp"

#include <random>

namespace zugwarp::games {

/// Each side has an arrangement of its own.
chess::Position random_chess960(std::mt19937_64& random);

/// About equal material: up to two pieces a side, and pawns. Nobody is in check, and the game is not over.
chess::Position random_ending(std::mt19937_64& random);

/// `position` without some pairs of men of equal worth, one from each side, or as it is if that cannot be played.
chess::Position after_random_trades(const chess::Position& position, std::mt19937_64& random);

} // namespace zugwarp::games

// What is on the board, counted as a player counts it.
#pragma once

#include "chess/position.hpp"

namespace zugwarp::analysis {

enum class Phase { opening, middlegame, ending };

/// In pawns: 1, 3, 3, 5 and 9.
int material_of(const chess::Position& position, chess::Colour colour);

/// Of the position alone. A game never goes back to an earlier phase.
Phase phase_of(const chess::Position& position);

} // namespace zugwarp::analysis

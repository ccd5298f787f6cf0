// The names of the openings.
#pragma once

#include "chess/position.hpp"

namespace zugwarp::analysis {

struct Opening {
    std::string code; ///< Of the ECO, as in "C50".
    std::string name;
};

/// Nothing unless some named opening passes through the position, by any order of moves. The pointer is null unless
/// the position has a name of its own.
std::optional<const Opening*> find_in_book(const chess::Position& position);

} // namespace zugwarp::analysis

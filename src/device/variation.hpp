// A line of play, as a search reports it.
#pragma once

#include "chess/types.hpp"

#include <optional>
#include <vector>

namespace zugwarp::device {

struct Variation {
    unsigned depth = 0; ///< 0, with an empty `pv`, until some worker has a result.
    unsigned seldepth = 0;
    int score = 0;                 ///< Centipawns for the side to move, unless `mate_plies` is set.
    std::optional<int> mate_plies; ///< Plies to mate; negative if the side to move is mated.
    bool is_lower_bound = false;   ///< The move took the lead in an iteration that has not finished.
    std::vector<chess::Move> pv;   ///< As the device gave it: not yet checked against the rules.

    bool operator==(const Variation&) const = default;
};

} // namespace zugwarp::device
